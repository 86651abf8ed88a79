#pragma once

#include "runtime/trace.hpp"

namespace plab {

/// Follows a run frame by frame beside a trace of the reference, and notes where they first differ.
class Ghost {
 public:
  explicit Ghost(Trace trace) : trace_{std::move(trace)} {}

  /// The ghost of exactly this run, if `folder` holds a trace of it. Throws InputError for a
  /// damaged trace.
  static std::optional<Ghost> find(const fs::path& folder, const std::string& scene,
                                   std::uint64_t seed, const std::vector<Parameter>& parameters);

  /// Whether a run with these parameters is the one that was traced.
  bool fits(const std::vector<Parameter>& parameters) const {
    return values_of(parameters) == trace_.parameters;
  }
  bool lasts_to(int frame) const { return frame <= trace_.last_frame; }
  /// Takes each frame in turn, as long as the ghost lasts. A particle counts only until it needs
  /// one of the `unwritten` stages.
  void compare(int frame, const std::vector<Tracked>& particles,
               const std::set<std::string>& unwritten = {});
  /// A run whose stages are `unfinished` is never said to match.
  GhostView view(int frame, bool unfinished = false) const;

 private:
  struct Divergence {
    int frame;
    std::size_t trajectory;
    std::optional<double> distance;  ///< Nothing if the run has no such particle.
  };

  std::string verdict(int frame) const;

  Trace trace_;
  std::optional<Divergence> divergence_;
  std::optional<Vec3> diverged_position_;  ///< Where the particle that diverged is now.
};

}  // namespace plab
