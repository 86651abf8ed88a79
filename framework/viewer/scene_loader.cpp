#include "viewer/scene_loader.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace plab {
namespace {

Command build_command(const ReloadContext& reload, bool reference, const std::string& name,
                      const fs::path& result_file, const fs::path& progress_file) {
  Command command{{reload.program, reference ? "demo" : "run", "--write-job", result_file},
                  {"PLAB_PROGRESS_FILE=" + progress_file.string()}};
  if (reload.sanitized) command.add({"--sanitize"});
  command.add({"--", name});
  return command;
}

}  // namespace

SceneLoader::SceneLoader(const ReloadContext& reload, std::string name, bool reference)
    : name_{std::move(name)},
      child_{build_command(reload, reference, name_, result_file_, progress_file_)} {}

std::optional<JobResult> SceneLoader::poll() {
  if (child_.pump(0)) return std::nullopt;
  std::string bytes = fs::exists(result_file_) ? read_file(result_file_) : "";
  JobResult result = decode_job_result(bytes).value_or(
      JobResult{{}, fmt::format("plab could not build {}. The terminal shows why.", name_)});
  if (!result.job) fmt::print(stderr, "{}", printable(child_.result().output_tail, 16 << 10));
  return result;
}

std::string SceneLoader::progress() {
  // The file is empty for a moment while it is rewritten, and then the last numbers stay.
  if (fs::exists(progress_file_)) {
    std::sscanf(read_file(progress_file_).c_str(), "%d/%d", &steps_done_, &steps_);
  }
  const std::string name = name_.ends_with(".toml") ? fs::path{name_}.filename().string() : name_;
  return fmt::format("Building {}… {}", name,
                     steps_ == 0 ? "" : fmt::format("[{}/{}]", steps_done_, steps_));
}

}  // namespace plab
