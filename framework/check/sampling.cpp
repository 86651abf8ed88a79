#include "check/sampling.hpp"

#include <cstdlib>
#include <fstream>
#include <numeric>
#include <ostream>

#include "check/inputs.hpp"
#include "check/mismatch.hpp"

namespace plab::check {
namespace {

bool too_few(std::ostream* out) {
  return mismatch(out, "enough samples to judge", "too few", {"That is the test's fault."});
}

std::string percent(double share) {
  return show(std::round(share * 1000) / 10) + "%";
}

bool is_plausible(double p_value) {
  if (const char* file = std::getenv(p_values_variable)) {
    std::ofstream{file, std::ios::app} << fmt::format("{}\n", p_value);
  }
  return p_value >= false_alarm;
}

double chi_square_p_value(const std::vector<double>& counts, const std::vector<double>& shares) {
  const auto possible = std::count_if(shares.begin(), shares.end(), [](double s) { return s > 0; });
  return chi_square_tail(chi_square(counts, shares), std::max(1, static_cast<int>(possible) - 1));
}

/// Explains the first value that is NaN or infinite.
bool are_numbers(const Samples& values, const std::string& quantity, std::ostream* out) {
  for (const double value : values) {
    if (std::isfinite(value)) continue;
    return mismatch(out, "a number   (" + quantity + ")", show(value),
                    diagnose_special_value("result", {value}));
  }
  return true;
}

/// For each value, the quarter of them all that it is in, from 0 to 3.
std::vector<int> quarters(const Samples& values) {
  Samples sorted = values;
  std::sort(sorted.data(), sorted.data() + sorted.size());
  const std::size_t n = sorted.size();
  std::vector<int> result;
  result.reserve(n);
  for (const double x : values) {
    result.push_back((x >= sorted[n / 4]) + (x >= sorted[n / 2]) + (x >= sorted[3 * n / 4]));
  }
  return result;
}

}  // namespace

HasDistribution::HasDistribution(std::string quantity, std::string unit, Cdf expected)
    : quantity_{std::move(quantity)}, unit_{std::move(unit)}, expected_{std::move(expected)} {}

HasDistribution HasDistribution::between(double low, double high, std::string cause) const {
  HasDistribution copy = *this;
  copy.range_ = Vec2{low, high};
  copy.outside_ = std::move(cause);
  return copy;
}

HasDistribution HasDistribution::landmark(double value) const {
  HasDistribution copy = *this;
  copy.landmark_ = value;
  return copy;
}

HasDistribution HasDistribution::mistake(Cdf wrong, std::string cause) const {
  HasDistribution copy = *this;
  copy.mistakes_.emplace_back(std::move(wrong), std::move(cause));
  return copy;
}

HasDistribution HasDistribution::crowding(std::string low, std::string high) const {
  HasDistribution copy = *this;
  copy.too_low_ = std::move(low);
  copy.too_high_ = std::move(high);
  return copy;
}

HasDistribution HasDistribution::otherwise(std::string advice) const {
  HasDistribution copy = *this;
  copy.advice_ = std::move(advice);
  return copy;
}

std::string HasDistribution::amount(double value) const {
  return show(value, 4) + (unit_.empty() || unit_ == "°" ? "" : " ") + unit_;
}

Explanation HasDistribution::explain(const Samples& sorted, const std::string& advice) const {
  for (const auto& [wrong, known_cause] : mistakes_) {
    if (ks_p_value(sorted, wrong) >= false_alarm) return {.likely_cause = known_cause};
  }
  return {.advice = advice};
}

Gap HasDistribution::gap_to_show(const Samples& sorted) const {
  const Gap greatest = greatest_gap(sorted, expected_);
  if (!landmark_) return greatest;
  const auto below = std::upper_bound(sorted.begin(), sorted.end(), *landmark_) - sorted.begin();
  const Gap round{*landmark_, expected_(*landmark_), static_cast<double>(below) / sorted.size()};
  return round.size() > greatest.size() / 2 ? round : greatest;
}

bool HasDistribution::MatchAndExplain(const Samples& got, std::ostream* out) const {
  if (got.empty())
    return mismatch(out, "many with " + quantity_, "none at all", {.advice = advice_});
  if (!are_numbers(got, quantity_, out)) return false;
  Samples sorted = got;
  std::sort(sorted.data(), sorted.data() + sorted.size());
  if (sorted.size() > 1 && sorted.back() - sorted.front() <= 1e-13 * std::abs(sorted.back())) {
    return mismatch(
        out, quantity_ + " that varies", amount(sorted.front()) + " every time",
        {"The result is not random.", "Draw from `random` itself, and not from a copy.", advice_});
  }
  const double slack = 1e-9 * (1 + std::max(-sorted.front(), sorted.back()));
  if (range_ && (sorted.front() < range_->x - slack || sorted.back() > range_->y + slack)) {
    const std::string range = std::isinf(range_->y)
                                  ? " of at least " + amount(range_->x)
                                  : " from " + amount(range_->x) + " to " + amount(range_->y);
    return mismatch(out, quantity_ + range,
                    "from " + amount(sorted.front()) + " to " + amount(sorted.back()),
                    explain(sorted, outside_));
  }
  if (is_plausible(ks_p_value(sorted, expected_))) return true;
  const Gap gap = gap_to_show(sorted);
  Explanation explanation = explain(sorted, advice_);
  explanation.observed = gap.got > gap.expected ? too_low_ : too_high_;
  return mismatch(
      out, fmt::format("{} with {} under {}", percent(gap.expected), quantity_, amount(gap.at)),
      fmt::format("{} of {}", percent(gap.got), sorted.size()), explanation);
}

HasShares::HasShares(std::vector<Outcome> outcomes, std::string advice)
    : outcomes_{std::move(outcomes)}, advice_{std::move(advice)} {}

HasShares HasShares::mistake(std::vector<double> wrong, std::string cause) const {
  HasShares copy = *this;
  copy.mistakes_.emplace_back(std::move(wrong), std::move(cause));
  return copy;
}

bool HasShares::MatchAndExplain(const std::vector<double>& counts, std::ostream* out) const {
  const std::vector<double> shares = each(outcomes_, &Outcome::share);
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  const auto is_rare = [&](double share) { return share > 0 && share * total < least_expected; };
  if (counts.size() != shares.size() || std::any_of(shares.begin(), shares.end(), is_rare)) {
    return too_few(out);
  }
  if (is_plausible(chi_square_p_value(counts, shares))) return true;
  std::string expected;
  std::string got;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const char* comma = i == 0 ? "" : ", ";
    const bool stray = shares[i] == 0 && counts[i] > 0;  // Even one is wrong, and rounds to 0%.
    expected += fmt::format("{}{} {}", comma, percent(shares[i]), outcomes_[i].name);
    got += fmt::format("{}{} {}", comma,
                       stray ? show(100 * counts[i] / total, 3) + "%" : percent(counts[i] / total),
                       outcomes_[i].name);
  }
  for (const auto& [wrong, cause] : mistakes_) {
    if (chi_square_p_value(counts, wrong) >= false_alarm) {
      return mismatch(out, expected, got, {.likely_cause = cause});
    }
  }
  return mismatch(out, expected, got, {.advice = advice_});
}

IsIndependentOf::IsIndependentOf(Samples others, std::string other_quantity, std::string quantity,
                                 std::string cause)
    : others_{std::move(others)},
      other_quantity_{std::move(other_quantity)},
      quantity_{std::move(quantity)},
      cause_{std::move(cause)} {}

bool IsIndependentOf::MatchAndExplain(const Samples& got, std::ostream* out) const {
  if (got.size() != others_.size() || got.size() < 16 * HasShares::least_expected) {
    return too_few(out);
  }
  if (!are_numbers(got, quantity_, out) || !are_numbers(others_, other_quantity_, out)) {
    return false;
  }
  const std::vector<int> rows = quarters(others_);
  const std::vector<int> columns = quarters(got);
  std::vector<double> counts(16);
  for (std::size_t i = 0; i < got.size(); ++i) ++counts[4 * rows[i] + columns[i]];
  // Every row and column has a known sum, which leaves 3 × 3 degrees of freedom.
  const double statistic = chi_square(counts, std::vector<double>(16, 1.0 / 16));
  if (is_plausible(chi_square_tail(statistic, 9))) return true;
  const auto fullest = std::max_element(counts.begin(), counts.end()) - counts.begin();
  const std::vector<std::string> names{"lowest", "second", "third", "highest"};
  const double in_row = std::count(rows.begin(), rows.end(), fullest / 4);
  return mismatch(out,
                  fmt::format("25% of the {} quarter by {} to be in the {} quarter by {}",
                              names[fullest / 4], other_quantity_, names[fullest % 4], quantity_),
                  percent(counts[fullest] / in_row), {.advice = cause_});
}

}  // namespace plab::check
