#include "runner/stage_compiler.hpp"

#include <fmt/format.h>

#include <csignal>

#include "course/work.hpp"
#include "runner/compiler_output.hpp"
#include "support/folders.hpp"

namespace plab {
namespace {

constexpr const char* prefix_header = "plab_common_headers.hpp";

/// The lines of a source that include whole modules of Eigen, which are slow to parse. A source
/// that configures Eigen with macros has none, because those must come first.
std::string eigen_includes(const std::string& text) {
  std::string lines;
  for (const char* module : {"IterativeLinearSolvers", "SparseCholesky"}) {
    const std::string line = fmt::format("\n#include <Eigen/{}>", module);
    if (contains(text, line) && !contains(text, "EIGEN_")) lines += line;
  }
  return lines;
}

/// A student can make the compiler print any text, so this alone proves nothing.
bool says_it_was_killed(const ProcessResult& compiler) {
  return compiler.signal == SIGKILL || contains(compiler.output, "Killed signal") ||
         contains(compiler.output, "Terminated signal") ||
         contains(compiler.output, "command: Killed");
}

/// A compiler that fails for lack of memory or disk space must cost no student their marks.
void require_room(const SupervisedResult& compiler, const fs::path& folder) {
  if (compiler.memory_ran_out && says_it_was_killed(compiler)) {
    throw MachineError{"the system killed the compiler, because memory ran out."};
  }
  if (is_disk_full(folder)) {
    throw MachineError{fmt::format("cannot compile: the disk of {} is full.", folder.string())};
  }
}

}  // namespace

StageCompiler::StageCompiler(const Project& project, const Course& course)
    : project_{project}, course_{course}, cache_{project.build / "stages"} {
  precompile(store_prefix_header(BuildMode::optimised, ""));
}

Command StageCompiler::bare_command(BuildMode mode) const {
  Command command{{project_.tool("compiler")}, {"LC_ALL=C"}};
  command.add(project_.flags("compile"));
  if (mode == BuildMode::sanitized) command.add(project_.flags("sanitize"));
  if (mode == BuildMode::debuggable) command.add({"-O0", "-g", "-U_FORTIFY_SOURCE"});
  return command;
}

fs::path StageCompiler::store_prefix_header(BuildMode mode, const std::string& more) const {
  // Each compiler and set of flags gets a folder of its own, and so its own precompiled header.
  const fs::path folder = project_.root / "framework/runner";
  const std::string first =
      mode == BuildMode::sanitized ? read_file(folder / "index_report.hpp") : "";
  const FileSet files{
      {prefix_header, first + read_file(folder / "common_headers.hpp") + more},
      {"flags.txt", project_.tool("compiler_version") + join(bare_command(mode).arguments, "\n")}};
  return store_sources(cache_, files) / prefix_header;
}

void StageCompiler::precompile(const fs::path& header) const {
  if (!project_.tool("compiler_version").starts_with("GNU")) return;
  const Descriptor lock = lock_folder(header.parent_path());
  const fs::path result = header.string() + ".gch";
  if (fs::exists(result)) return;
  const TemporaryFolder scratch{cache_};
  Command compiling = bare_command(BuildMode::optimised);
  compiling.add({"-x", "c++-header", header, "-o", scratch.path() / "result"});
  // Without the result, stages compile more slowly and in the same way.
  if (run_captured(compiling).status == 0) fs::rename(scratch.path() / "result", result);
}

/// A lab's folder also holds the student's headers, and one named time.h must not be found for
/// <time.h>. So that folder is searched only for "quoted" names, and the course's headers are found
/// for <bracketed> names through these files.
fs::path StageCompiler::store_forwarding_headers(const Strings& labs) const {
  FileSet files;
  for (const fs::path header : course_.interfaces()) {
    const fs::path name = header.lexically_relative("labs");
    files[name] = fmt::format("#include \"{}\"\n", name.string());
    if (std::count(labs.begin(), labs.end(), name.parent_path()) > 0) {
      files["lab/" + name.filename().string()] = files[name];
    }
  }
  return store_sources(cache_, files);
}

Command StageCompiler::command(Workspace& workspace, const Strings& labs, BuildMode mode) const {
  Command command = bare_command(mode);
  const fs::path& root = project_.root;
  for (const std::string& lab : labs) {
    command.add({"-iquote" + workspace.share_public(root / "labs" / lab)});
  }
  const std::string forwarding = workspace.share_public(store_forwarding_headers(labs));
  command.add({"-iquote" + workspace.share_public(root / "labs"), "-I" + forwarding,
               "-I" + forwarding + "/lab", "-I" + workspace.share_public(root / "framework")});
  return command;
}

/// The source's folder is not part of the key, so a file that has been compiled in one folder of
/// work is not compiled again in another. Only a debugger needs its real path.
CacheEntry StageCompiler::cache_entry(const CompileJob& job, const std::string& text,
                                      const fs::path& prefix, const fs::path& cache) const {
  const fs::path file = fs::absolute(job.target.source);
  const fs::path base = file.parent_path().parent_path();
  const bool keeps_path = job.mode == BuildMode::debuggable || base == project_.root / "labs";
  Strings key{project_.root,
              prefix,
              keeps_path ? file : file.lexically_relative(base),
              job.target.display_path,
              join(job.labs, " "),
              join(job.link_flags, " "),
              join(course_.interfaces(), " "),
              text};
  // A new header beside the source may hide one that was found elsewhere before.
  for (const fs::path& entry : folder_entries(file.parent_path())) {
    if (is_header(entry)) key.push_back(entry.filename());
  }
  return {cache, key, base};
}

Command StageCompiler::full_command(Workspace& workspace, const CompileJob& job,
                                    const fs::path& source, const fs::path& prefix) const {
  Command full = command(workspace, job.labs, job.mode);
  const fs::path beside = workspace.share(fs::absolute(job.target.source).parent_path());
  const std::string above = beside.parent_path();
  // The student's headers come first, whether or not they are named with their lab's folder.
  full.arguments.insert(full.arguments.begin() + bare_command(job.mode).arguments.size(),
                        {"-iquote" + beside.string(), "-iquote" + above});
  if (job.mode != BuildMode::debuggable) full.add({"-ffile-prefix-map=" + above + "/=labs/"});
  // Right code sets these off too, so editors do not get them. diagnosis/findings.cpp sifts them.
  full.add({"-Wfloat-conversion", "-Wfloat-equal", "-Wshadow"});
  full.add({"-include", workspace.share_public(prefix.parent_path()) + "/" + prefix_header,
            workspace.share(source)});
  for (const std::string& flag : job.link_flags) {
    full.add({flag.starts_with("/") ? workspace.share_public(flag) : flag});
  }
  full.add({"-MMD", "-MT", "stage", "-MF", "rule", "-o", "stage.so"});
  return full;
}

std::optional<std::string> StageCompiler::symbols(const fs::path& library,
                                                  const Executor& executor) const {
  const auto workspace = executor.workspace();
  Command nm{{project_.tool("nm"), "-gC", workspace->share(library)}};
  nm.add(project_.flags("nm_flags"));
  const SupervisedResult listing = run_supervised({*workspace, nm, {.cpu_seconds = 5}});
  if (listing.status == 0) return listing.output;
  if (listing.memory_ran_out) throw MachineError{"nm failed, because memory ran out."};
  return std::nullopt;
}

std::string StageCompiler::explain_failure(const SupervisedResult& result, const fs::path& source,
                                           const CompileJob& job) const {
  if (result.passed_deadline) return "Compiling used up the time that this stage may take here.";
  if (result.timed_out || result.signal == SIGXCPU ||
      contains(result.output, "CPU time limit exceeded")) {
    return fmt::format("Compiling took over {} s, and was stopped.",
                       course_.limits().compile_seconds);
  }
  if (result.filled_disk || contains(result.output, "File size limit exceeded")) {
    return "The compiled stage is too large. Look for a huge array outside any function.";
  }
  return first_error(result.output, source, job.target.display_path);
}

StageBuild StageCompiler::compile(const CompileJob& job,
                                  const BuildEnvironment& environment) const {
  const fs::path file = fs::absolute(job.target.source);
  const std::string text = read_file(file);
  // Compilers do not read UTF-16, which Windows tools like to write.
  const std::string name = fs::path{job.target.display_path}.filename();
  const fs::path source =
      is_utf16(text) ? store_sources(environment.cache, {{name, plain_lines(text)}}) / name : file;
  const auto success = [&](const CompiledLibrary& library) -> StageBuild {
    return {StageLibrary{job.target.stage, library.file, source, job.target.display_path}, "",
            library.warnings, library.symbols, plain_lines(text)};
  };

  const fs::path prefix = store_prefix_header(job.mode, job.is_edited ? eigen_includes(text) : "");
  const CacheEntry entry = cache_entry(job, text, prefix, environment.cache);
  if (const std::optional<CompiledLibrary> cached = entry.find()) return success(*cached);
  if (job.mode == BuildMode::optimised && environment.wall_seconds == no_time_limit) {
    precompile(prefix);
  }

  const auto workspace = environment.executor.workspace();
  const std::string headers = headers_text(file.parent_path());
  const CourseLimits& limits = course_.limits();
  Command compiling = full_command(*workspace, job, source, prefix);
  if (environment.is_trial) compiling.add({"-O1", "-g0", "-w"});
  const SupervisedProgram compiler{*workspace,
                                   compiling,
                                   {.cpu_seconds = limits.compile_seconds,
                                    .megabytes = std::max(limits.megabytes, 2048),
                                    .wall_seconds = environment.wall_seconds}};
  SupervisedResult result = run_supervised(compiler);
  if (result.status != 0 && says_it_was_killed(result)) result = run_supervised(compiler);
  if (read_file(file) != text || headers_text(file.parent_path()) != headers) {
    return compile(job, environment);  // It was saved meanwhile.
  }
  if (result.status != 0) {
    require_room(result, workspace->work());
    return {.error = explain_failure(result, source, job), .compiler_output = result.output};
  }

  const fs::path forwarding = store_forwarding_headers(job.labs);
  Strings includes;
  for (const std::string& each : dependencies(read_file(workspace->work() / "rule", 16 << 20))) {
    const fs::path include = workspace->with_original_paths(each);
    const bool generated = include.filename() == prefix_header || is_inside(include, forwarding);
    if (include != source && !generated) includes.push_back(include);
  }
  const fs::path library = workspace->work() / "stage.so";
  const std::optional<std::string> listing = symbols(library, environment.executor);
  if (!listing) return {.error = "`nm` could not list the compiled functions."};
  if (const std::string error = job.rules ? job.rules(includes, *listing) : ""; !error.empty()) {
    return {.error = error, .symbols = *listing};
  }
  return success(entry.store({library, warnings_about(result.output, source), *listing}, includes));
}

}  // namespace plab
