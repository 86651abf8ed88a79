#include "grading/results/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/toml_file.hpp"

namespace plab {
namespace {

constexpr int overrides_format = 1;

std::string reason_of(const Toml& table) {
  std::string reason = one_line(table["reason"].text());
  if (trim(reason).empty()) table["reason"].refuse("give a reason: the student will read it");
  return reason;
}

const Stage& stage_named(const Toml& value, const Lab& lab) {
  const std::string name = value.name();
  Strings names;
  for (const Stage& stage : lab.stages) {
    if (name == stage.id || name == stage.short_id() || name == stage.id.substr(3)) return stage;
    names.push_back(stage.short_id());
  }
  value.refuse(
      fmt::format("lab {} has no stage '{}'. It has {}.", lab.id, name, join(names, ", ")));
}

Adjustment read_adjustment(const Toml& table, const Lab& lab) {
  table.allow_only({"student", "group", "points", "score", "stage", "reason"});
  const auto [name, is_group] = read_student_or_group(table, "adjustment");
  Adjustment adjustment{
      .name = name, .for_group = is_group, .reason = reason_of(table), .origin = table.origin()};
  const auto points = table.find("points");
  const auto stage = table.find("stage");
  if (points.has_value() == table.find("score").has_value() || (points && stage)) {
    table.refuse("give 'points' to add, or a 'score' to set, for the lab or for a 'stage'");
  }
  if (points) {
    adjustment.value = points->number(-10'000, 10'000);
  } else if (stage) {
    const Stage& named = stage_named(*stage, lab);
    adjustment.kind = Adjustment::Kind::stage_score;
    adjustment.stage = named.id;
    // A score for a stage that has since lost all its points earns nothing, like the stage.
    adjustment.value = named.points > 0 ? table["score"].number(0, named.points) : 0;
  } else {
    adjustment.kind = Adjustment::Kind::final_score;
    adjustment.value = table["score"].number(0, 10'000);
  }
  return adjustment;
}

bool set_same_score(const Adjustment& a, const Adjustment& b) {
  return a.kind != Adjustment::Kind::points && a.kind == b.kind && a.stage == b.stage;
}

}  // namespace

std::vector<Adjustment> Overrides::adjustments_for(const std::string& student,
                                                   const std::string& group) const {
  std::vector<Adjustment> own, all;
  std::ranges::copy_if(adjustments, std::back_inserter(own), [&](const Adjustment& each) {
    return !each.for_group && same_id(each.name, student);
  });
  for (const Adjustment& each : adjustments) {
    if (!each.for_group || group.empty() || !same_id(each.name, group)) continue;
    const auto replaces = [&](const Adjustment& other) { return set_same_score(each, other); };
    if (std::ranges::none_of(own, replaces)) all.push_back(each);
  }
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

std::string Adjustment::description() const {
  if (kind == Kind::points) return fmt::format("{:+} points: {}", value, reason);
  return fmt::format("{} is set to {}: {}", stage.empty() ? "The mark" : "Stage " + stage, value,
                     reason);
}

Overrides read_overrides(const fs::path& file, const Lab& lab) {
  Overrides overrides;
  if (!fs::exists(file)) return overrides;
  const Toml root = Toml::load(file, overrides_format);
  root.allow_only({"format", "void", "adjust"});
  const auto tables = [&](const char* key) {
    return root.find(key) ? root[key].items() : std::vector<Toml>{};
  };
  for (const Toml& table : tables("void")) {
    table.allow_only({"test", "reason"});
    overrides.voided[table["test"].text()] = reason_of(table);
  }
  for (const Toml& table : tables("adjust")) {
    const Adjustment adjustment = read_adjustment(table, lab);
    for (const Adjustment& other : overrides.adjustments) {
      if (!set_same_score(adjustment, other) || other.for_group != adjustment.for_group) continue;
      if (!same_id(other.name, adjustment.name)) continue;
      table.refuse("this score is set at " + other.origin + " too");
    }
    overrides.adjustments.push_back(adjustment);
  }
  return overrides;
}

}  // namespace plab
