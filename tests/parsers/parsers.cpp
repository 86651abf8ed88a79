#include "parsers.hpp"

#include <fstream>

#include "core/error.hpp"

namespace plab::parsers {

std::vector<Parser> all_parsers() {
  std::vector<Parser> all = text_parsers();
  for (const auto& more : {course_parsers(), scene_parsers()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

bool accepts(const Parser& parser, const std::string& bytes) {
  try {
    parser.check(bytes);
    return true;
  } catch (const InputError& error) {
    require(!trim(error.what()).empty(), "a refusal gives a reason");
    return false;
  }
}

fs::path as_file(const std::string& name, std::string_view bytes) {
  static const TemporaryFolder folder;
  fs::path path = folder.path() / name;
  fs::create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << bytes;
  return path;
}

std::string project_text(const std::string& path) {
  return read_file(fs::path{PLAB_ROOT} / path);
}

const Course& real_course() {
  static const Course course{PLAB_ROOT};
  return course;
}

}  // namespace plab::parsers
