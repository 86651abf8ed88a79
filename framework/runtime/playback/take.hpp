#pragma once

#include <exception>

#include "runtime/playback/timeline.hpp"
#include "runtime/simulation.hpp"
#include "support/stopwatch.hpp"

namespace plab {

/// What the user did once a frame was shown.
struct Cue {
  int frame = 0;
  std::vector<Setting> changes{};  ///< Of live parameters.
  std::optional<Drag> drag{};      ///< Holds until the next cue.
};

/// Why a take has ended.
struct Breakdown {
  std::string problem;
  std::optional<std::uint32_t> culprit;
  std::exception_ptr error;
  int last_good = -1;    ///< -1 if even frame 0 is not.
  bool settled = false;  ///< False while the first bad frame is still being looked for.
};

/// One run of a scene from frame 0, which can give any of its frames. Those that its timeline does
/// not hold, or not for the view that is wanted, are made again: runs repeat bit for bit, so it
/// starts a new Simulation and replays the cues.
class Take {
 public:
  Take(Job job, std::size_t cap_bytes) : job_{std::move(job)}, timeline_{cap_bytes} {}

  /// Works towards a frame for at most about `seconds`, and returns it if it is there. After a
  /// breakdown, ask for none past the last good one.
  std::shared_ptr<const Frame> reach(int number, const View& view, double seconds);
  /// Makes the next reach() of this frame draw it anew.
  void expire(int number) { expired_ = number; }
  /// Branches: all that came after the cue's frame is forgotten, a breakdown too.
  void add(Cue cue);

  /// The job, with the settings as they stand at a frame.
  Job job_at(int number) const;
  const Timeline& timeline() const { return timeline_; }
  /// The furthest frame so far.
  int length() const { return length_; }
  /// The frame that the simulation has been asked for, which a replay brings up from 0.
  int position() const { return at_; }
  const std::optional<Breakdown>& breakdown() const { return breakdown_; }

 private:
  void work_towards(int number, const View& view);
  void collect(double seconds);
  void note(const std::exception& error, bool searchable);

  Job job_;
  std::vector<Cue> cues_;
  Timeline timeline_;
  int length_ = 0;
  std::optional<int> expired_;
  std::optional<Breakdown> breakdown_;
  int known_bad_ = 0;   ///< Where the search for the first bad frame ends.
  bool spent_ = false;  ///< Replays fail too, so the timeline is all there is.

  std::optional<Simulation> simulation_;
  int at_ = 0;
  std::size_t cues_given_ = 0;
  std::optional<View> drawing_;  ///< Of the request that is under way, if it draws.
  Stopwatch since_request_;
};

}  // namespace plab
