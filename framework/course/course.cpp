#include "course/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/toml_file.hpp"

namespace plab {
namespace {

constexpr int lab_format = 1;

bool is_number(std::string_view text) {
  return !text.empty() && text.size() < 4 &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool has(const Strings& list, const std::string& item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

/// The ids and file names of the stages read so far.
struct Earlier {
  Strings ids, names;
};

Stage read_stage(const Toml& table, const Lab& lab, const Earlier& earlier) {
  table.allow_only({"file", "title", "points", "minutes", "extension", "needs", "scene", "hints"});
  Stage stage;
  stage.lab = lab.id;
  stage.name = table["file"].text();
  const std::string number = stage.name.substr(0, stage.name.find('_'));
  if (!is_number(number) || !stage.name.ends_with(".cpp") || contains(stage.name, "/")) {
    table["file"].refuse("a stage's file is named like 1_springs.cpp");
  }
  stage.id = fmt::format("{:02}.{}", lab.number(), std::stoi(number));
  if (has(earlier.ids, stage.id) || has(earlier.names, stage.name)) {
    table["file"].refuse("another stage has this number or this file name");
  }
  stage.title = table["title"].text();
  stage.points = table["points"].number(0, 1000);
  stage.minutes = table["minutes"].integer();
  if (const auto extension = table.find("extension")) stage.extension = extension->boolean();
  if (const auto needs = table.find("needs")) stage.needs = needs->texts();
  for (const std::string& need : stage.needs) {
    if (has(earlier.ids, need)) continue;
    table["needs"].refuse(
        fmt::format("'{}' is not an earlier stage. {}", need, suggestion(need, earlier.ids)));
  }
  stage.scene = lab.name() + "/" + table["scene"].text();
  if (!has(lab.scenes, stage.scene)) table["scene"].refuse("this is not among the lab's 'scenes'");
  stage.hints = table["hints"].texts();
  if (stage.hints.size() != 3) table["hints"].refuse("a stage has three hints");
  return stage;
}

Lab read_lab(const fs::path& folder, Earlier& earlier) {
  const Toml file = Toml::load(folder / "lab.toml", lab_format);
  file.allow_only({"format", "title", "hidden_share", "together", "scenes", "stage"});
  if (const auto together = file.find("together")) together->boolean();  // For cmake/Labs.cmake.
  Lab lab;
  lab.id = folder.filename().string();
  if (lab.id.size() < 4 || !is_number(lab.id.substr(0, 2)) || lab.id[2] != '_') {
    file.refuse("a lab's folder is named like 06_cloth");
  }
  lab.title = file["title"].text();
  lab.hidden_share = file["hidden_share"].number(0, 1);
  for (const std::string& scene : file["scenes"].texts()) {
    lab.scenes.push_back(lab.name() + "/" + scene);
  }
  for (const Toml& table : file["stage"].items()) {
    const Stage& stage = lab.stages.emplace_back(read_stage(table, lab, earlier));
    earlier.ids.push_back(stage.id);
    earlier.names.push_back(stage.name);
  }
  if (lab.stages.empty()) file["stage"].refuse("a lab has at least one stage");
  return lab;
}

}  // namespace

Stages stages_in(std::string_view lab, Stages stages) {
  std::erase_if(stages, [&](const Stage* stage) { return stage->lab != lab; });
  return stages;
}

Stages Lab::all_stages() const {
  Stages all;
  for (const Stage& stage : stages) all.push_back(&stage);
  return all;
}

Strings Lab::hidden_test_files() const {
  Strings files;
  for (const Stage& stage : stages) {
    if (hidden_share <= 0 || stage.points <= 0) continue;
    files.push_back(fmt::format("tests/{}/hidden/{}", id, stage.name));
  }
  return files;
}

Course::Course(const fs::path& root) {
  Earlier earlier;
  for (const fs::path& folder : folder_entries(root / "labs")) {
    if (!fs::exists(folder / "lab.toml")) continue;
    if (!labs_.empty() && folder.filename().string().starts_with(labs_.back().id.substr(0, 3))) {
      throw InputError{fmt::format("{}: {} has this number too", folder.string(), labs_.back().id)};
    }
    labs_.push_back(read_lab(folder, earlier));
  }
  if (labs_.empty()) throw InputError{"there is no lab in " + (root / "labs").string()};
}

const Lab& Course::lab(std::string_view name) const {
  // A shell's completion gives labs/04_integration/.
  const Strings parts = split(lower_case(name), '/');
  const std::string wanted = parts.empty() ? "" : parts.back();
  Strings names;
  for (const Lab& lab : labs_) {
    if (wanted == lab.id || wanted == lab.name()) return lab;
    if (is_number(wanted) && std::stoi(wanted) == lab.number()) return lab;
    names.push_back(wanted.find_first_of("0123456789") == 0 ? lab.id : lab.name());
  }
  throw InputError{fmt::format("there is no lab '{}'. {}", name, suggestion(name, names))};
}

const Stage& Course::stage(std::string_view name) const {
  if (name.ends_with(".cpp")) {
    Strings names;
    for (const Stage* stage : select("")) {
      if (stage->name == fs::path{name}.filename()) return *stage;
      names.push_back(stage->name);
    }
    throw InputError{fmt::format("'{}' is no stage's file. {}", name,
                                 suggestion(fs::path{name}.filename().string(), names))};
  }
  const std::size_t dot = std::min(name.find('.'), name.size());
  const Lab& its_lab = lab(name.substr(0, dot));
  for (const Stage& stage : its_lab.stages) {
    if (stage.id.substr(2) == name.substr(dot)) return stage;
  }
  throw InputError{fmt::format("there is no stage '{}'. Lab {} has stages {} to {}.", name,
                               its_lab.id, its_lab.stages.front().short_id(),
                               its_lab.stages.back().short_id())};
}

Stages Course::select(std::string_view name) const {
  if (contains(fs::path{name}.filename().string(), ".")) return {&stage(name)};
  if (!name.empty()) return lab(name).all_stages();
  Stages all;
  for (const Lab& lab : labs_) {
    for (const Stage& stage : lab.stages) all.push_back(&stage);
  }
  return all;
}

Stages Course::with_needs(const Stages& stages) const {
  std::set<std::string> wanted;
  for (const Stage* stage : stages) wanted.insert(stage->id);
  Stages all = select("");
  // Needs point backwards, so one pass from the end finds them all.
  for (const Stage* stage : Stages{all.rbegin(), all.rend()}) {
    if (wanted.contains(stage->id)) wanted.insert(stage->needs.begin(), stage->needs.end());
  }
  std::erase_if(all, [&](const Stage* stage) { return !wanted.contains(stage->id); });
  return all;
}

}  // namespace plab
