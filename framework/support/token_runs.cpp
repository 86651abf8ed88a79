#include "support/token_runs.hpp"

#include <algorithm>

namespace plab {

TokenRunIndex::TokenRunIndex(std::size_t run_length, const std::vector<Tokens>& common)
    : run_length_{run_length} {
  for (const Tokens& text : common) {
    for (const std::size_t run : runs_of(text)) common_runs_.insert(run);
  }
}

std::vector<std::size_t> TokenRunIndex::runs_of(const Tokens& tokens) const {
  std::vector<std::size_t> runs;
  for (std::size_t first = 0; first + run_length_ <= tokens.size(); ++first) {
    std::size_t hash = 0;
    for (std::size_t i = first; i < first + run_length_; ++i)
      hash = hash * 1'000'003 + std::hash<std::string_view>{}(tokens[i]);
    runs.push_back(hash);
  }
  std::sort(runs.begin(), runs.end());
  runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
  return runs;
}

void TokenRunIndex::add(const Tokens& passage, std::size_t min_runs) {
  std::vector<std::size_t> runs = runs_of(passage);
  std::erase_if(runs, [&](std::size_t run) { return common_runs_.contains(run); });
  if (runs.size() < min_runs) runs.clear();
  for (const std::size_t run : runs) passages_by_run_.emplace(run, run_counts_.size());
  run_counts_.push_back(runs.size());
}

std::map<std::size_t, double> TokenRunIndex::shares_in(const Tokens& text) const {
  std::map<std::size_t, double> shares;
  for (const std::size_t run : runs_of(text)) {
    for (auto [each, end] = passages_by_run_.equal_range(run); each != end; ++each)
      ++shares[each->second];
  }
  for (auto& [passage, share] : shares) share /= run_counts_[passage];
  return shares;
}

}  // namespace plab
