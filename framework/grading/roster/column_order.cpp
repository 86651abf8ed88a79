#include "grading/roster/column_order.hpp"

#include <numeric>

namespace plab {
namespace {

using ColumnRanks = std::vector<std::optional<std::size_t>>;

/// Each column's place in `titles`, if it is there.
ColumnRanks ranks_by_title(const CsvFile& csv, const Strings& titles) {
  const std::size_t header = csv.header();
  ColumnRanks ranks(csv.columns(header));
  for (std::size_t rank = 0; rank < titles.size(); ++rank) {
    if (const auto column = csv.column_named(header, {titles[rank]})) ranks[*column] = rank;
  }
  return ranks;
}

/// Does nothing if the columns that have a rank are in order already.
void sort_columns(CsvFile& csv, const ColumnRanks& ranks, std::size_t rank_of_others) {
  ColumnRanks known = ranks;
  std::erase(known, std::nullopt);
  if (std::is_sorted(known.begin(), known.end())) return;
  std::vector<std::size_t> order(ranks.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return ranks[a].value_or(rank_of_others) < ranks[b].value_or(rank_of_others);
  });
  csv.reorder_columns(order);
}

}  // namespace

void restore_moodle_order(CsvFile& csv) {
  const Strings titles = split(
      "identifier fullname username idnumber emailaddress phone mobilephone department institution "
      "status allowsubmissionsfrom duedate cutoffdate group marker grade maximumgrade scale "
      "markingworkflowstate markingworkflowstatereleasegrades gradecanbechanged "
      "lastmodifiedsubmission onlinetext lastmodifiedgrade feedbackcomments",
      ' ');
  for (const char* required : {"identifier", "grade", "maximumgrade"}) {
    if (!csv.column_named(csv.header(), {required})) return;
  }
  // A site can add its own fields about the student, which come before the status.
  ColumnRanks ranks = ranks_by_title(csv, titles);
  constexpr std::size_t first_identity = 2, last_identity = 8;
  for (auto& rank : ranks) {
    if (rank >= first_identity && rank <= last_identity) rank = first_identity;
  }
  sort_columns(csv, ranks, first_identity);
}

void restore_canvas_order(CsvFile& csv, const std::vector<bool>& is_assignment) {
  const Strings titles = split(
      "student lastname firstname id sisuserid sisloginid integrationid rootaccount section", ' ');
  ColumnRanks ranks = ranks_by_title(csv, titles);
  for (std::size_t column = 0; column < ranks.size(); ++column) {
    if (is_assignment[column]) ranks[column] = titles.size();
  }
  sort_columns(csv, ranks, titles.size());
}

}  // namespace plab
