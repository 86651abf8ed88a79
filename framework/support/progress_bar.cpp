#include "support/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "platform/system.hpp"

namespace plab {

ProgressBar::ProgressBar(std::string label, int total)
    : label_{std::move(label)}, total_{std::max(total, 1)}, terminal_{stderr_is_terminal()} {}

ProgressBar::~ProgressBar() {
  if (line_is_open_) std::fputc('\n', stderr);
}

void ProgressBar::show(int done) {
  const double share = std::clamp(static_cast<double>(done) / total_, 0.0, 1.0);
  const auto step = static_cast<int>(share * (terminal_ ? 100 : 4));
  if (step <= shown_) return;
  shown_ = step;
  constexpr int width = 24;
  const std::string left =
      share < 1 ? fmt::format(", {:.0f} s left", clock_.seconds() * (1 - share) / share) : "";
  const std::string line =
      fmt::format("{} [{:<{}}] {} of {}{}", label_,
                  std::string(static_cast<int>(share * width), '#'), width, done, total_, left);
  line_is_open_ = terminal_ && share < 1;
  fmt::print(stderr, "{}{}{}", terminal_ ? "\r\033[K" : "", line, line_is_open_ ? "" : "\n");
}

}  // namespace plab
