#pragma once

#include "cli/commands.hpp"

namespace plab::cli {

/// How students' code is kept apart.
struct IsolationArguments {
  bool trusted = false;
  std::string kind;  ///< Empty is the strongest that works.
};

/// What every command that writes results takes.
struct ReportArguments {
  std::string gradebook, column, similarity;
  bool allow_lower = false;
  std::optional<bool> show_marks, show_hidden;
};

struct GradeArguments {
  std::string path, lab, out, student, roster, times, shard;
  std::optional<std::uint64_t> seed;
  bool whole_class = false, for_gradescope = false;
  int jobs = 0;
  std::optional<int> time_limit;  ///< In seconds.
  IsolationArguments isolation;
  ReportArguments reports;
};
int perform(Context given, const GradeArguments& arguments);

struct CollectArguments {
  std::string roster, out, pattern, at;
};
int perform(Context context, const CollectArguments& arguments);

/// `results`, or with `shards`, `merge`.
struct ResultsArguments {
  std::string folder;
  Strings shards;
  ReportArguments reports;
};
int perform(Context context, const ResultsArguments& arguments);

struct ReviewArguments {
  std::string folder, student, stage, scene, png;
  bool debug = false;
  IsolationArguments isolation;
};
int perform(Context given, const ReviewArguments& arguments);

struct TotalsArguments {
  Strings folders;
  std::string out, roster;
};
int perform(Context context, const TotalsArguments& arguments);

struct GradescopeArguments {
  std::string lab, out;
};
int perform(Context context, const GradescopeArguments& arguments);

struct GradingCiArguments {
  std::string service;
  int shards = 4;
};
int perform(Context context, const GradingCiArguments& arguments);

}  // namespace plab::cli
