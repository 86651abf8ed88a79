#include "viewer/scene_loader.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace plab {

SceneLoader::SceneLoader(const ReloadContext& reload, std::string name, bool reference)
    : name_{std::move(name)},
      child_{{{reload.program, reference ? "demo" : "run", "--write-job", folder_.path() / "job",
               "--", name_}}} {}

std::optional<Job> SceneLoader::poll() {
  if (child_.pump(0)) return std::nullopt;
  if (child_.result().status == exit_done) {
    std::string bytes = read_file(folder_.path() / "job");
    if (auto job = decode_job(bytes)) return job;
  }
  Strings lines = split(child_.result().output_tail, '\n');
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("Building ["); });
  for (std::string& line : lines) line.erase(0, line.starts_with("plab: ") ? 6 : 0);
  throw InputError{lines.empty() ? "The build of " + name_ + " was cut short." : join(lines, "\n")};
}

std::string SceneLoader::progress() {
  const std::string& output = child_.result().output_tail;
  const std::size_t at = output.rfind("Building [");
  const std::size_t count = output.find('[', at);
  const std::string name = name_.ends_with(".toml") ? fs::path{name_}.filename().string() : name_;
  return fmt::format(
      "Building {}… {}", name,
      at == std::string::npos ? "" : output.substr(count, output.find(']', at) + 1 - count));
}

bool SaveWatcher::saw_save(ReloadContext& reload) {
  if (!reload.watching || since_look_.seconds() < 0.15) return false;
  since_look_ = {};
  // An editor may empty a file before it fills it, so two looks must agree.
  const std::size_t before = std::exchange(seen_, sources_stamp(reload.sources));
  if (seen_ != before || seen_ == reload.stamp) return false;
  reload.stamp = seen_;
  return true;
}

}  // namespace plab
