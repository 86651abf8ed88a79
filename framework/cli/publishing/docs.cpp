/// \file
/// Command: docs
/// Summary: Build the site of handouts and interfaces
/// Audience: instructors
/// Packages: node site
#include "cli/command_line.hpp"
#include "cli/publishing/publishing_options.hpp"

namespace plab::cli {

int docs_command(CommandLine& line) {
  MaterialRequest request;
  add_edition_options(line, request);
  line.parse();
  return write_site(line.load_course(), request);
}

}  // namespace plab::cli
