#include "course/update.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/error.hpp"

namespace plab::cli {
namespace {

Strings added_to(const Strings& before, Strings after) {
  for (const std::string& item : before) std::erase(after, item);
  return after;
}

}  // namespace

int update(Context context, const std::string& address) {
  const Update news = update_release(context.project.root, address);
  if (!news.is_new) {
    fmt::print("You have release {}, and {} has nothing newer.\n", news.before.number,
               printable(news.source));
    if (news.is_guess) {
      fmt::print("If origin is your own fork, name the course's: ./plab update ADDRESS\n");
    }
    return exit_done;
  }
  fmt::print("You now have release {}. Your stage files are as you left them.\n",
             news.after.number);
  for (const std::string& lab : added_to(news.before.labs, news.after.labs)) {
    fmt::print("  New lab       labs/{}/README.md\n", printable(lab));
  }
  for (const std::string& lab : added_to(news.before.solutions, news.after.solutions)) {
    fmt::print("  New solution  solutions/{0}. To go on with it: ./plab borrow {0}\n",
               printable(lab));
  }
  for (const std::string& file : news.newer_starters) {
    fmt::print("  The starter of {} has changed. Compare yours with {}\n", printable(file),
               printable(stored_starter(file)));
  }
  for (const auto& [file, copy] : news.copies) {
    fmt::print("  {} is the course's, and has changed. Your version is kept in {}\n",
               printable(file), copy.string());
  }
  fmt::print("It is committed, so your next `git push` takes it along.\n");
  return exit_done;
}

}  // namespace plab::cli
