/// \file
/// The teachers' commands that write copies of the course, and that start and measure labs.
#pragma once

#include <string>

#include "cli/commands.hpp"

namespace plab::cli {

struct ReleaseArguments {
  std::string folder, labs, solutions, address;
  Strings allowed;
  bool supply = false, dry_run = false, publish_early = false, new_course_file = false;
};
int perform(Context context, const ReleaseArguments& arguments);

struct Classroom50Arguments {
  std::string lab, out, supplied;
  Strings allowed;
  bool publish_early = false;
  std::string result;  ///< If given, this is a bundle at work: it grades, and writes this file.
};
int perform(Context context, const Classroom50Arguments& arguments);

struct MaterialArguments {
  std::string out, labs, solutions;
  Strings allowed;
  bool instructor = false, publish_early = false;
};
struct SlidesArguments : MaterialArguments {
  bool no_clips = false, no_pdf = false;
};
struct DocsArguments : MaterialArguments {};
int perform(Context context, const SlidesArguments& arguments);
int perform(Context context, const DocsArguments& arguments);

struct NewLabArguments {
  std::string name, title;
};
int perform(Context context, const NewLabArguments& arguments);

struct MutantArguments {
  std::string selection;
  std::size_t each = 0;  ///< How many to try of each stage's. 0 means all.
  std::uint64_t seed = 1;
};
int perform(Context context, const MutantArguments& arguments);

}  // namespace plab::cli
