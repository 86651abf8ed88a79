/// \file
/// Every reader that the project wrote, with what must hold of it on any bytes at all. The property
/// tests and libFuzzer both draw on this list.
#pragma once

#include <stdexcept>

#include "core/files.hpp"
#include "course/course.hpp"
#include "support/text.hpp"

namespace plab::parsers {

struct Parser {
  std::string name;
  Strings samples;  ///< Good inputs, to start from.
  /// It may refuse with an InputError. Any other exception is a fault.
  void (*check)(const std::string& bytes);
};

std::vector<Parser> text_parsers();
std::vector<Parser> course_parsers();
std::vector<Parser> scene_parsers();
std::vector<Parser> all_parsers();

/// Whether it took the bytes. Throws if a property is broken, or a refusal gives no reason.
bool accepts(const Parser& parser, const std::string& bytes);

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error{std::string{"it is not true that "} + property};
}

/// Writes a file into a folder that lasts as long as the program.
fs::path as_file(const std::string& name, std::string_view bytes);
std::string project_text(const std::string& path);
const Course& real_course();

}  // namespace plab::parsers
