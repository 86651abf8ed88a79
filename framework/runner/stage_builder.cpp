#include "runner/stage_builder.hpp"

#include <fmt/format.h>

#include "course/starter.hpp"
#include "course/work.hpp"
#include "runner/build_cache.hpp"
#include "runner/parallel_build.hpp"
#include "runner/stage_rules.hpp"
#include "runner/written_functions.hpp"

namespace plab {
namespace {

void add_link_flags(CompileJob& job, const Strings& more) {
  job.link_flags.insert(job.link_flags.end(), more.begin(), more.end());
}

/// Makes an undefined function an error. Clang leaves a sanitizer's functions to the host, so a
/// sanitized job is exempt.
void link_strictly(CompileJob& job, const Project& project) {
  if (job.mode != BuildMode::sanitized) add_link_flags(job, project.flags("strict_link"));
}

StageLibraries build_each(const Stages& stages,
                          const std::function<StageLibrary(const Stage&)>& build) {
  StageLibraries libraries;
  for (const Stage* stage : stages) libraries[stage->id] = {};
  build_in_parallel(stages.size(),
                    [&](std::size_t i) { libraries.at(stages[i]->id) = build(*stages[i]); });
  return libraries;
}

}  // namespace

StageBuilder::StageBuilder(const Project& project, const Course& course, const Stages& stages)
    : project_{project},
      course_{course},
      stages_{course.with_needs(stages)},
      direct_{project},
      direct_environment_{direct_, direct_.private_folder()},
      compiler_{project, course} {
  for (const Stage* stage : stages_) starter_symbols_[stage->id] = "";
  starters_ = build_each(stages_, [&](const Stage& stage) {
    const fs::path file = store(stage.name, starter_text(project, stage));
    const StageBuild built =
        compiler_.compile(starter_job(stage, file, BuildMode::optimised), direct_environment_);
    starter_symbols_.at(stage.id) = built.symbols;
    if (built.library) return *built.library;
    throw InputError{
        fmt::format("the starter of stage {} does not build. Has a header of the "
                    "course been changed?\n{}",
                    stage.id, built.error)};
  });
}

Command StageBuilder::compile_command(const Stage& stage, BuildMode mode) const {
  return compiler_.command(*direct_.workspace(), {stage.lab}, mode);
}

std::string StageBuilder::interface_text(const Stage& stage) const {
  const Stages needs = course_.with_needs({&stage});
  std::string text;
  for (const std::string& header : course_.interfaces()) {
    if (stages_in(fs::path{header}.parent_path().filename().string(), needs).empty()) continue;
    text += plain_lines(read_file(project_.root / header));
  }
  return text;
}

fs::path StageBuilder::store(const std::string& name, std::string_view text) const {
  // It has a folder of its own beneath the entry, since the folder above a source is searched too.
  const std::string path = "source/" + name;
  return store_sources(direct_environment_.cache, {{path, std::string{text}}}) / path;
}

CompileJob StageBuilder::starter_job(const Stage& stage, const fs::path& file,
                                     BuildMode mode) const {
  CompileJob job{{stage.id, "", file, stage.file()}, {stage.lab}, mode, project_.flags("link")};
  // An answer to a stage stands in for its starter, wherever that lies, since both have one name.
  for (const std::string& flag : project_.flags("name_library")) {
    add_link_flags(job, {flag + stage.name});
  }
  link_strictly(job, project_);
  return job;
}

StageBuild StageBuilder::build_answer(const Stage& stage, const fs::path& file, BuildMode mode,
                                      const BuildEnvironment& environment) const {
  CompileJob job = starter_job(stage, file, mode);
  for (const Stage* need : course_.with_needs({&stage})) {
    if (need != &stage) add_link_flags(job, {starters_.at(need->id).library});
  }
  job.is_edited = file != project_.root / stage.solution_file();
  job.rules = [&](const Strings& includes, const std::string& symbols) {
    std::string problem = include_problem(project_, course_, includes, fs::absolute(file));
    if (!problem.empty()) return problem;
    return symbols_problem(stage, symbols, starter_symbols_.at(stage.id));
  };
  return compiler_.compile(job, environment);
}

StageBuild StageBuilder::build(const Stage& stage, const fs::path& file, BuildMode mode) const {
  try {
    read_file(file);
  } catch (const InputError& error) {
    return {.error = fmt::format("{}\n`./plab reset {}` gives a fresh starter.",
                                 printable(error.what()), stage.short_id())};
  }
  return build_answer(stage, file, mode, direct_environment_);
}

StageBuild StageBuilder::build_text(const Stage& stage, std::string_view text) const {
  return build(stage, store(stage.name, text));
}

StageBuild StageBuilder::build_among(const Stage& stage, const FileSet& files,
                                     const BuildEnvironment& environment) const {
  // The files are laid out as in the student's checkout, so that they include each other alike.
  FileSet checkout;
  for (const auto& [name, text] : files) checkout["labs/" + stage.lab + "/" + name] = text;
  return build_answer(stage, store_sources(environment.cache, checkout) / stage.file(),
                      BuildMode::optimised, environment);
}

StageLibrary StageBuilder::reference(const Stage& stage, BuildMode mode) const {
  StageBuild built =
      build_answer(stage, project_.root / stage.solution_file(), mode, direct_environment_);
  if (!built.library) throw InputError{stage.solution_file() + " does not build:\n" + built.error};
  built.library->display_path = stage.solution_file();
  return *built.library;
}

StageLibraries StageBuilder::references(const Stages& stages, BuildMode mode) const {
  return build_each(stages, [&](const Stage& stage) { return reference(stage, mode); });
}

std::string StageBuilder::proxy(const Lab& lab) const {
  std::string text = "#include \"runner/remote/proxy.hpp\"\n";
  if (const fs::path codecs = project_.root / "tests" / lab.id / "codecs.hpp"; fs::exists(codecs)) {
    text += fmt::format("#include \"{}\"\n", codecs.string());
  }
  for (const Stage& stage : lab.stages) text += make_proxy(starter_text(project_, stage));
  text +=
      "extern \"C\" [[gnu::visibility(\"default\")]] int plab_module_main(int, char**) {\n"
      "  return plab::remote::serve_registered_functions();\n}\n";

  const fs::path file = store("proxy.cpp", text);
  CompileJob job{{"", "", file, file}, {lab.id}, BuildMode::optimised, project_.flags("link")};
  add_link_flags(job, {project_.tool("remote_library")});
  // The addresses of its own functions must resolve to the student's, when those are loaded first.
  std::erase(job.link_flags, "-Wl,-Bsymbolic");
  const StageBuild built = compiler_.compile(job, direct_environment_);
  if (built.library) return built.library->library;
  throw InputError{fmt::format(
      "the functions of lab {} cannot be called from another process, as grading requires. See "
      "\"Tests in grading\" in docs/writing-a-lab.md.\n{}",
      lab.id, built.error)};
}

StageBuild StageBuilder::build_scene(const std::string& name, const std::string& file,
                                     const std::string& main, BuildMode mode) const {
  CompileJob job{{name, "", project_.work / file, file}, {}, mode, {main}};
  for (const char* flags : {"link", "link_scene"}) add_link_flags(job, project_.flags(flags));
  link_strictly(job, project_);
  for (const Stage* stage : stages_) {
    if (job.labs.empty() || job.labs.back() != stage->lab) job.labs.push_back(stage->lab);
    add_link_flags(job, {starters_.at(stage->id).library});
  }
  StageBuild built = compiler_.compile(job, direct_environment_);
  // The advice on a missing function goes on to what a stage may call, and a scene may call any.
  if (const std::size_t at = built.error.find("Either this function has no body");
      at != std::string::npos) {
    built.error.resize(at);
    built.error +=
        "This function has no body. A scene is one .cpp file, and the headers beside it.";
  }
  return built;
}

HostConfig StageBuilder::host_config(const std::string& module, const StageLibraries& libraries,
                                     BuildMode mode) const {
  HostConfig config{
      project_.program(mode == BuildMode::sanitized ? "plab_sanitizing_host" : "plab_host"),
      project_.module(module),
      {},
      project_.tool("symbolizer")};
  for (const Stage* stage : stages_) {
    config.stages.push_back((libraries.contains(stage->id) ? libraries : starters_).at(stage->id));
  }
  return config;
}

HostConfig StageBuilder::scene_host(const std::string& module, const StageLibraries& libraries,
                                    BuildMode mode) const {
  HostConfig host = host_config(module, libraries, mode);
  host.function_table =
      store("functions",
            function_table_text(make_function_table(project_, course_, stages_, host.stages)));
  return host;
}

}  // namespace plab
