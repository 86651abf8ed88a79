#include "course/marking.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace plab {
namespace {

double points_of(const Lab& lab, bool extension) {
  double sum = 0;
  for (const Stage& stage : lab.stages) sum += stage.extension == extension ? stage.points : 0;
  return sum;
}

const Stage* same_stage_in(const Lab& lab, const Stage& stage) {
  const auto found = std::find_if(lab.stages.begin(), lab.stages.end(),
                                  [&](const Stage& each) { return each.id == stage.id; });
  return found == lab.stages.end() ? nullptr : &*found;
}

}  // namespace

double full_marks(const Lab& lab) {
  return points_of(lab, false) +
         (lab.policy.extension_stages == ExtensionRule::counted ? points_of(lab, true) : 0);
}

std::string total_text(const Lab& lab) {
  const std::string total = fmt::format("The mark is out of {:g} points", full_marks(lab));
  if (points_of(lab, true) <= 0) return total + ".";
  switch (lab.policy.extension_stages) {
    case ExtensionRule::counted:
      return total + ", extension stages included.";
    case ExtensionRule::bonus:
      return total + ". Extension stages earn bonus points on top of that.";
    case ExtensionRule::capped:
      return total + ". Extension stages can make up for lost points, up to that total.";
    case ExtensionRule::ignored:
      break;
  }
  return total + ". Extension stages earn no points.";
}

std::string hidden_share_text(const Lab& lab) {
  return fmt::format("Hidden tests decide {:g}% of each stage's points.", 100 * lab.hidden_share);
}

std::string due_text(const Lab& lab) {
  if (!lab.policy.due) return "";
  const std::string due = format_timestamp(*lab.policy.due, lab.policy.due_zone);
  return fmt::format("{} {} (UTC{})", due.substr(0, 10), due.substr(11, 5), due.substr(19));
}

Strings marking_changes(const Lab& before, const Lab& after) {
  Strings changes;
  for (const Stage& old : before.stages) {
    const Stage* now = same_stage_in(after, old);
    if (now == nullptr || (now->dropped && !old.dropped)) {
      changes.push_back(fmt::format("Stage {} is dropped, and earns no points. Your file stays.",
                                    old.short_id()));
    } else if (now->points != old.points) {
      changes.push_back(fmt::format("Stage {} is now worth {:g} points, instead of {:g}.",
                                    old.short_id(), now->points, old.points));
    }
  }
  for (const Stage& stage : after.stages) {
    if (same_stage_in(before, stage) != nullptr) continue;
    changes.push_back(
        fmt::format("Stage {} is new, and is worth {:g} points.", stage.short_id(), stage.points));
  }
  for (const auto text : {total_text, hidden_share_text}) {
    if (text(before) != text(after)) changes.push_back(text(after));
  }
  if (before.policy.due != after.policy.due) {
    changes.push_back(after.policy.due ? "It is now due on " + due_text(after) + "."
                                       : "It has no due date any more.");
  }
  return changes;
}

}  // namespace plab
