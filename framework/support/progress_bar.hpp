#pragma once

#include <string>

#include "support/stopwatch.hpp"

namespace plab {

/// Shows on standard error how far a long job has come, and how long is left. A terminal gets one
/// line that is rewritten, and a log gets a line for each quarter.
class ProgressBar {
 public:
  ProgressBar(std::string label, int total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(int done);

 private:
  std::string label_;
  int total_;
  bool terminal_;
  int shown_ = 0;  ///< In hundredths or quarters.
  bool line_is_open_ = false;
  Stopwatch clock_;
};

}  // namespace plab
