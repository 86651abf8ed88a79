#include <fmt/format.h>

#include <map>
#include <thread>
#include <utility>

#include "cli/commands.hpp"
#include "core/error.hpp"
#include "course/progress.hpp"
#include "course/verdict_text.hpp"
#include "course/work.hpp"

namespace plab::cli {
namespace {

/// Files are polled, and compared by content: WSL loses change events on Windows drives, and some
/// file systems keep times only to the second.
constexpr std::chrono::milliseconds poll_interval{100};

struct Snapshot {
  std::map<const Stage*, std::string> stages;
  std::string headers;

  bool operator==(const Snapshot&) const = default;
};

Snapshot look(const Project& project, const Stages& stages) {
  Snapshot snapshot;
  std::string lab;
  for (const Stage* stage : stages) {
    snapshot.stages[stage] = student_text(project, *stage);
    if (std::exchange(lab, stage->lab) == stage->lab) continue;
    snapshot.headers += headers_text(project.work / "labs" / lab);
  }
  return snapshot;
}

void show(Context context, const Stages& stages) {
  if (stdout_has_colour()) fmt::print("\033[H\033[2J");
  try {
    for (const Stage* stage : stages) test(context, {.selection = stage->id});
  } catch (const InputError& error) {
    fmt::print(stderr, "plab: {}\n", printable(error.what()));
  }
  fmt::print("\nWatching for the next save. Ctrl-C stops.\n");
}

}  // namespace

int watch(Context context, const std::string& selection) {
  const Stages selected = context.course.select(selection);
  const Stages watched = context.course.with_needs(selected);
  const Stage* next = Progress{context.project}.next(selected);
  Stages current{next == nullptr ? selected.back() : next};
  Snapshot tested = look(context.project, watched);
  show(context, current);
  for (;;) {
    std::this_thread::sleep_for(poll_interval);
    const Snapshot now = look(context.project, watched);
    if (now == tested) continue;
    // An editor may empty a file before it fills it.
    std::this_thread::sleep_for(poll_interval / 4);
    if (now != look(context.project, watched)) continue;

    Stages saved = watched;
    std::erase_if(
        saved, [&](const Stage* stage) { return now.stages.at(stage) == tested.stages.at(stage); });
    if (!saved.empty()) current = saved;
    tested = now;
    show(context, current);
  }
}

}  // namespace plab::cli
