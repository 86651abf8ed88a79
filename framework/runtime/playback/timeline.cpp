#include "runtime/playback/timeline.hpp"

namespace plab {

bool CachedFrame::satisfies(const FrameOptions& wanted) const {
  const bool same_camera = options.camera == wanted.camera;
  return (same_camera || !frame->draw_list.depends_on_view) && (options.track || !wanted.track) &&
         (!wanted.inspect || options.inspect == wanted.inspect);
}

void Timeline::keep(CachedFrame cached) {
  const int number = cached.frame->number;
  if (entries_.contains(number)) drop(number);
  Footprint size = footprint(*cached.frame);
  bytes_ += size.own + sizeof(Entry);
  for (const auto& [address, bytes] : size.shared) {
    if (users_[address]++ == 0) bytes_ += bytes;
  }
  entries_.emplace(number, Entry{std::move(cached), std::move(size)});
  while (bytes_ > cap_ && entries_.size() > 1) {
    const int first = entries_.begin()->first;
    const int last = entries_.rbegin()->first;
    drop(number - first >= last - number ? first : last);
  }
}

void Timeline::drop(int number) {
  const Footprint& size = entries_.at(number).size;
  bytes_ -= size.own + sizeof(Entry);
  for (const auto& [address, bytes] : size.shared) {
    if (--users_.at(address) > 0) continue;
    bytes_ -= bytes;
    users_.erase(address);
  }
  entries_.erase(number);
}

void Timeline::drop_after(int number) {
  while (!entries_.empty() && entries_.rbegin()->first > number) drop(entries_.rbegin()->first);
}

const CachedFrame* Timeline::find(int number) const {
  const auto found = entries_.find(number);
  return found == entries_.end() ? nullptr : &found->second.cached;
}

std::optional<int> Timeline::at_or_before(int number) const {
  const auto after = entries_.upper_bound(number);
  return after == entries_.begin() ? std::nullopt : std::optional{std::prev(after)->first};
}

std::optional<int> Timeline::at_or_after(int number) const {
  const auto found = entries_.lower_bound(number);
  return found == entries_.end() ? std::nullopt : std::optional{found->first};
}

std::vector<int> Timeline::numbers() const {
  std::vector<int> all;
  all.reserve(entries_.size());
  for (const auto& entry : entries_) all.push_back(entry.first);
  return all;
}

}  // namespace plab
