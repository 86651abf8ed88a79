/// \file
/// Finds copied text by comparing runs of consecutive tokens, also called shingles (Broder 1997).
#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace plab {

using Tokens = std::vector<std::string_view>;

/// Holds some passages, and measures how much of each one another text contains.
class TokenRunIndex {
 public:
  /// Runs that occur in one of the `common` texts do not count as part of any passage.
  TokenRunIndex(std::size_t run_length, const std::vector<Tokens>& common);

  /// Passages are numbered from 0 in the order of adding. One that has fewer than `min_runs` runs
  /// of its own could be anyone's, so it is never found.
  void add(const Tokens& passage, std::size_t min_runs);

  /// The share of each passage's runs that `text` contains, by passage. Shares of 0 are left out.
  std::map<std::size_t, double> shares_in(const Tokens& text) const;

 private:
  /// The hash of each run, without repeats.
  std::vector<std::size_t> runs_of(const Tokens& tokens) const;

  std::size_t run_length_;
  std::unordered_set<std::size_t> common_runs_;
  std::vector<std::size_t> run_counts_;  ///< By passage.
  std::unordered_multimap<std::size_t, std::size_t> passages_by_run_;
};

}  // namespace plab
