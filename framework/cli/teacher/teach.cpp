#include "cli/teacher/commands.hpp"

namespace plab::cli {

int teach(Context context, const TeacherCommand& command, const Strings& /*words*/) {
  return std::visit([&](const auto& arguments) { return perform(context, arguments); }, command);
}

}  // namespace plab::cli
