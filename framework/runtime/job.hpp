#pragma once

#include "platform/host_launch.hpp"
#include "runtime/catalogue.hpp"
#include "runtime/settings.hpp"
#include "support/file_watcher.hpp"

namespace plab {

/// The viewer's exit status when it can open no window, or no OpenGL context.
inline constexpr int exit_no_graphics = 3;

/// What a window needs to open other scenes, and to reload its own.
struct ReloadContext {
  std::string program;  ///< `plab`, which builds them. Without it the browser is empty.
  std::string work;     ///< The folder that holds the user's `labs/`.
  std::string opened;   ///< The name by which this job was asked for.
  std::vector<CatalogueEntry> shipped;
  bool watching = false;   ///< Whether a save in one of `sources` reloads the scene.
  bool sanitized = false;  ///< Whether the code is built with the sanitizers.
  FileSnapshot sources;    ///< Taken before the build.
  std::string errors;      ///< The compiler's, for what did not build.
};

/// The settings of `demo` or `run`, with the code that was built for them. The command passes it to
/// the viewer in a file.
struct Job {
  HostConfig host_config;
  RunSettings run;
  bool windowed = false;
  WindowSettings window;
  OutputSettings output;
  ReloadContext reload;
};

/// What `--write-job` writes, for a viewer that wants to open a scene.
struct JobResult {
  std::optional<Job> job;
  std::string error;  ///< Why there is no job.
};

// These are in wire.cpp, with the other messages.
std::string encode(const Job& job);
std::string encode(const JobResult& result);
/// Each removes its message from the front of `bytes`, if a whole one is there.
std::optional<Job> decode_job(std::string& bytes);
std::optional<JobResult> decode_job_result(std::string& bytes);

}  // namespace plab
