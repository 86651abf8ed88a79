#include "grading/isolation/kit.hpp"

namespace plab {
namespace {

void copy_into(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  fs::copy_file(from, to);
}

fs::path lend(const fs::path& file, const Cell& cell) {
  fs::path lent = cell.path() / file.filename();
  if (fs::exists(lent)) return lent;
  std::error_code error;
  fs::create_hard_link(file, lent, error);
  if (error) fs::copy_file(file, lent);
  return lent;
}

}  // namespace

Kit::Kit(const Project& project, const Course& course, const Lab& lab, const TestSuite& suite,
         const Jail& jail)
    : project_{project},
      course_{course},
      lab_{lab},
      builder_{suite.builder()},
      jail_{jail},
      copy_{project} {
  copy_.root = copy_.built = copy_.build = copy_.work = jail.commons();
  for (const auto& entry : fs::recursive_directory_iterator{project.root / "framework"}) {
    if (entry.path().extension() != ".hpp") continue;
    copy_into(entry, copy_.root / entry.path().lexically_relative(project.root));
  }
  for (const Lab& each : course.labs()) {
    for (const std::string& header : each.headers()) {
      copy_into(project.root / "labs" / each.id / header, copy_.root / "labs" / each.id / header);
    }
  }
  copy_into(project.program("plab_host"), copy_.program("plab_host"));
  copy_into(project.module("tests_" + lab.id), copy_.module("tests_" + lab.id));
  for (const fs::path file : project.flags("link")) {
    if (file.is_absolute()) copy_into(file, copy_.build / "lib" / file.filename());
  }
  for (const StageLibrary& stage : builder_.hosted("", {}).stages) {
    copy_into(stage.library, starter(course.stage(stage.stage)));
  }
  open_to_readers(copy_.root);

  for (const auto& [id, stage] : builder_.references(course.with_needs(lab.all_stages()))) {
    copy_into(stage.library, jail.vault() / (id + ".so"));
  }
  if (const fs::path hidden = project.module("hidden_" + lab.id); fs::exists(hidden)) {
    copy_into(hidden, jail.vault() / "hidden.so");
  }
}

fs::path Kit::starter(const Stage& stage) const {
  return copy_.build / "starters" / (stage.id + ".so");
}

Command Kit::compiler() const {
  Command command = builder_.compile_command(lab_.stages.front(), Flavour::optimised);
  const std::string original = "-I" + project_.root.string() + "/";
  for (std::string& word : command.arguments) {
    if (word.starts_with(original))
      word = "-I" + (copy_.root / word.substr(original.size())).string();
  }
  return command;
}

void Kit::precompile() {
  if (!project_.tool("compiler_version").starts_with("GNU")) return;
  const fs::path folder = copy_.build / "precompiled";
  fs::create_directories(folder);
  Command command = compiler();
  command.arguments.insert(command.arguments.end(),
                           {"-x", "c++-header", copy_.root / "labs" / lab_.id / lab_.header(),
                            "-MMD", "-MF", "/dev/null", "-o", folder / (lab_.header() + ".gch")});
  precompiled_ = run_captured(command).status == 0;
  open_to_readers(copy_.root);
}

Command Kit::compile_command(const Stage& stage, const fs::path& source, bool quickly) const {
  Command command = compiler();
  Strings& words = command.arguments;
  if (precompiled_ && quickly) words.push_back("-iquote" + (copy_.build / "precompiled").string());
  words.insert(words.end(), {source, "-MMD", "-MT", "stage", "-MF", "rule", "-o", "stage.so"});
  for (const fs::path flag : project_.flags("link")) {
    words.push_back(flag.is_absolute() ? copy_.build / "lib" / flag.filename() : flag);
  }
  for (const std::string& flag : project_.flags("name_library")) words.push_back(flag + stage.name);
  for (const std::string& flag : project_.flags("strict_link")) words.push_back(flag);
  for (const Stage* need : course_.with_needs({&stage})) {
    if (need != &stage) words.push_back(starter(*need));
  }
  return command;
}

StageLibrary Kit::lend_reference(const Cell& cell, const Stage& stage) const {
  return {stage.id, lend(jail_.vault() / (stage.id + ".so"), cell), stage.name,
          stage.solution_file()};
}

Hosted Kit::equip(const Cell& cell, const Stage& stage, const StageLibrary& answer,
                  bool hidden) const {
  Cast cast{{stage.id, answer}};
  for (const Stage* need : course_.with_needs({&stage})) {
    if (need != &stage) cast[need->id] = lend_reference(cell, *need);
  }
  Hosted hosted{
      copy_.program("plab_host"),
      hidden ? lend(jail_.vault() / "hidden.so", cell).string() : copy_.module("tests_" + lab_.id),
      {},
      project_.tool("symbolizer")};
  for (const Stage* each : course_.with_needs(lab_.all_stages())) {
    hosted.stages.push_back(cast.contains(each->id)
                                ? cast.at(each->id)
                                : StageLibrary{each->id, starter(*each), each->name, each->file()});
  }
  return hosted;
}

}  // namespace plab
