#pragma once

#include <map>

#include "runtime/wire.hpp"

namespace plab {

/// What a frame is wanted for, or was made for.
struct FrameOptions {
  Orbit camera{};
  std::optional<std::uint32_t> inspect{};
  bool track = false;
};

/// A frame that has been drawn.
struct CachedFrame {
  std::shared_ptr<const Frame> frame;
  FrameOptions options;

  /// Whether it has all that a new drawing for `wanted` would.
  bool satisfies(const FrameOptions& wanted) const;
};

/// The frames of one run, by number, within a cap on their memory. A mesh or texture that frames
/// share is counted once. At the cap, the frames furthest from the one last kept are dropped. That
/// one stays even if it alone is over the cap.
class Timeline {
 public:
  explicit Timeline(std::size_t cap_bytes) : cap_{cap_bytes} {}

  /// Replaces any frame of the same number.
  void keep(CachedFrame cached);
  void drop_after(int number);

  /// Null if it is not kept.
  const CachedFrame* find(int number) const;
  /// The number of the last frame kept that is not after, or the first that is not before, this
  /// one.
  std::optional<int> at_or_before(int number) const;
  std::optional<int> at_or_after(int number) const;
  std::vector<int> numbers() const;
  std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    CachedFrame cached;
    Footprint size;
  };

  void drop(int number);

  std::size_t cap_;
  std::size_t bytes_ = 0;
  std::map<int, Entry> entries_;
  std::map<const void*, int> users_;  ///< How many entries have each mesh or texture.
};

}  // namespace plab
