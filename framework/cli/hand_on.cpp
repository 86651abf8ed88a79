#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/teacher/commands.hpp"

namespace plab::cli {

int teach(Context context, const TeacherCommand& /*command*/, const Strings& words) {
  context.project.build_targets({"plab_teacher"});
  Strings line = words;
  line.insert(line.begin(), context.project.program("plab_teacher"));
  std::vector<char*> pointers(line.size() + 1, nullptr);
  for (std::size_t i = 0; i < line.size(); ++i) pointers[i] = line[i].data();
  execv(pointers[0], pointers.data());
  throw std::system_error{errno, std::generic_category(), "cannot run " + line[0]};
}

}  // namespace plab::cli
