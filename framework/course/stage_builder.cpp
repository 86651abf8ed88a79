#include "course/stage_builder.hpp"

#include <fmt/format.h>

#include <csignal>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "course/build_cache.hpp"
#include "course/compiler_output.hpp"
#include "course/stage_rules.hpp"
#include "course/work.hpp"

namespace plab {
namespace {

void append(Command& command, const Strings& more) {
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
}

StageBuild failure(std::string error) {
  return {std::nullopt, std::move(error), ""};
}

/// A compiler that fails for want of memory or disk must cost no student their marks.
void require_room(const Outcome& compiler, const fs::path& cache) {
  if (compiler.signal == SIGKILL || contains(compiler.output, "fatal error: Killed signal") ||
      contains(compiler.output, "unable to execute command: Killed")) {
    throw InputError{"the system killed the compiler, most likely because memory ran out."};
  }
  for (const fs::path& folder : {cache, fs::temp_directory_path()}) {
    if (fs::space(folder).available > 16U << 20U) continue;
    throw InputError{fmt::format("cannot compile: the disk of {} is full.", folder.string())};
  }
}

Cast build_each(const Stages& stages, const std::function<StageLibrary(const Stage&)>& build) {
  Cast cast;
  for (const Stage* stage : stages) cast[stage->id] = {};
  parallel_for(stages.size(), [&](std::size_t i) { cast.at(stages[i]->id) = build(*stages[i]); });
  return cast;
}

}  // namespace

StageBuilder::StageBuilder(const Project& project, const Course& course, const Stages& stages)
    : project_{project}, course_{course}, stages_{course.with_needs(stages)} {
  starters_ = build_each(stages_, [&](const Stage& stage) {
    const StageBuild built =
        compile(stage, store(stage.name, starter_text(project, stage)), Flavour::optimised, true);
    if (built.library) return *built.library;
    throw InputError{
        fmt::format("the starter of stage {} does not build. Has a header of the "
                    "course been changed?\n{}",
                    stage.id, built.error)};
  });
}

void StageBuilder::precompile(const Lab& lab) {
  Command command = compiler({lab.id}, Flavour::optimised);
  const fs::path result =
      precompiled_.emplace(project_.build / "stages").path() / (lab.header() + ".gch");
  append(command, {"-x", "c++-header", project_.root / "labs" / lab.id / lab.header(), "-MMD",
                   "-MF", "/dev/null", "-o", result});
  if (!project_.tool("compiler_version").starts_with("GNU") || run_captured(command).status != 0)
    precompiled_.reset();
}

Command StageBuilder::compile_command(const Stage& stage, Flavour flavour) const {
  return compiler({stage.lab}, flavour);
}

Command StageBuilder::compiler(const Strings& labs, Flavour flavour) const {
  Command command{{project_.tool("compiler")}, {"LC_ALL=C"}};
  append(command, project_.flags("compile"));
  if (flavour == Flavour::sanitized) append(command, project_.flags("sanitize"));
  if (flavour == Flavour::debuggable) append(command, {"-O0", "-g", "-U_FORTIFY_SOURCE"});
  for (const std::string& lab : labs)
    append(command, {"-I" + (project_.root / "labs" / lab).string()});
  for (const char* folder : {"labs", "framework"}) {
    append(command, {"-I" + (project_.root / folder).string()});
  }
  return command;
}

Command StageBuilder::link_command(const Stage& stage, Flavour flavour, bool starter) const {
  Command command;
  append(command, project_.flags("link"));
  // An answer to a stage stands in for its starter, wherever that lies, since both have one name.
  for (const std::string& flag : project_.flags("name_library"))
    append(command, {flag + stage.name});
  // Clang leaves a sanitizer's functions to the host.
  if (flavour != Flavour::sanitized) append(command, project_.flags("strict_link"));
  for (const Stage* need : starter ? Stages{} : course_.with_needs({&stage})) {
    if (need != &stage) append(command, {starters_.at(need->id).library});
  }
  return command;
}

fs::path StageBuilder::store(const std::string& name, std::string_view text) const {
  return store_sources(project_.build / "stages", {{name, std::string{text}}}) / name;
}

StageBuild StageBuilder::compile(const Stage& stage, const fs::path& file, Flavour flavour,
                                 bool starter) const {
  const Rules rules = [&](const Strings& includes, const fs::path& library) {
    std::string problem = include_problem(project_, course_, includes, file);
    if (!problem.empty() || starter) return problem;
    return interface_problem(project_, stage, library, starters_.at(stage.id).library);
  };
  return compile_file({stage.id, "", file, stage.file()}, compile_command(stage, flavour),
                      link_command(stage, flavour, starter).arguments, rules);
}

StageBuild StageBuilder::build_scene(const std::string& name, const std::string& file,
                                     const std::string& main) const {
  Strings labs;
  Command linking{{main}};
  append(linking, project_.flags("link"));
  append(linking, project_.flags("link_scene"));
  append(linking, project_.flags("strict_link"));
  for (const Stage* stage : stages_) {
    if (labs.empty() || labs.back() != stage->lab) labs.push_back(stage->lab);
    append(linking, {starters_.at(stage->id).library});
  }
  StageBuild built =
      compile_file({name, "", project_.work / file, file}, compiler(labs, Flavour::optimised),
                   linking.arguments, [](const Strings&, const fs::path&) { return ""; });
  // The advice on a missing function goes on to what a stage may call, and a scene may call any.
  if (const std::size_t at = built.error.find("Either this function has no body");
      at != std::string::npos) {
    built.error.resize(at);
    built.error +=
        "This function has no body. A scene is one .cpp file, and the headers beside it.";
  }
  return built;
}

StageBuild StageBuilder::compile_file(const StageLibrary& plan, const Command& compiling,
                                      const Strings& linking, const Rules& rules) const {
  const fs::path file = plan.source;
  const std::string text = read_file(file);
  Command command = compiling;
  // Compilers do not read UTF-16, which Windows tools like to write.
  const fs::path source =
      is_utf16(text) ? store(fs::path{plan.shown}.filename(), plain_lines(text)) : file;
  append(command, {"-iquote" + file.parent_path().string(), source});
  append(command, linking);

  const fs::path cache = project_.build / "stages";
  const CacheEntry entry{cache, command, project_.tool("compiler_version") + text};
  std::optional<CacheEntry::Hit> hit = entry.find();
  if (!hit) {
    const TemporaryFolder scratch{cache};
    const fs::path library = scratch.path() / "stage.so";
    append(command, {"-MMD", "-MT", "stage", "-MF", scratch.path() / "rule", "-o", library});
    if (precompiled_) append(command, {"-iquote" + precompiled_->path().string(), "-fpch-deps"});
    const std::string headers = headers_text(file.parent_path());
    const double max_compile_seconds = course_.limits().compile_seconds;
    const Outcome outcome = run_captured(command, {.seconds = max_compile_seconds});
    if (outcome.timed_out) {
      return failure(
          fmt::format("Compiling took over {} s, and was stopped.", max_compile_seconds));
    }
    if (read_file(file) != text || headers_text(file.parent_path()) != headers) {
      return compile_file(plan, compiling, linking, rules);  // It was saved meanwhile.
    }
    if (outcome.status != 0) require_room(outcome, cache);
    if (outcome.status != 0) return failure(first_error(outcome.output, source, plan.shown));

    Strings includes = dependencies(read_file(scratch.path() / "rule", 16 << 20));
    std::erase_if(includes, [&](const fs::path& include) { return include == source; });
    const std::string problem = rules(includes, library);
    if (!problem.empty()) return failure(problem);
    hit = entry.keep(library, includes, first_warning(outcome.output, source, plan.shown));
  }
  return {StageLibrary{plan.stage, hit->library, source, plan.shown}, "", hit->warning};
}

StageBuild StageBuilder::build(const Stage& stage, const fs::path& file, Flavour flavour) const {
  try {
    read_file(file);
  } catch (const InputError& error) {
    return failure(fmt::format("{}\n`./plab reset {}` gives a fresh starter.",
                               printable(error.what()), stage.short_id()));
  }
  return compile(stage, file, flavour, false);
}

StageBuild StageBuilder::build_text(const Stage& stage, std::string_view text) const {
  return build(stage, store(stage.name, text));
}

StageBuild StageBuilder::build_among(const Stage& stage, const FileSet& files) const {
  return build(stage, store_sources(project_.build / "stages", files) / stage.name);
}

StageLibrary StageBuilder::reference(const Stage& stage, Flavour flavour) const {
  StageBuild built = compile(stage, project_.root / stage.solution_file(), flavour, false);
  if (!built.library) throw InputError{stage.solution_file() + " does not build:\n" + built.error};
  built.library->shown = stage.solution_file();
  return *built.library;
}

Cast StageBuilder::references(const Stages& stages, Flavour flavour) const {
  return build_each(stages, [&](const Stage& stage) { return reference(stage, flavour); });
}

Hosted StageBuilder::hosted(const std::string& module, const Cast& cast, Flavour flavour) const {
  Hosted hosted{
      project_.program(flavour == Flavour::sanitized ? "plab_sanitizing_host" : "plab_host"),
      project_.module(module),
      {},
      project_.tool("symbolizer")};
  for (const Stage* stage : stages_) {
    hosted.stages.push_back((cast.contains(stage->id) ? cast : starters_).at(stage->id));
  }
  return hosted;
}

}  // namespace plab
