// Counts the births first. The waiting time takes no logarithm (von Neumann 1951).
#include "emitters.hpp"

namespace plab::emitters {

std::vector<double> steady_births(double& owed, double rate, double dt) {
  const double before = owed;
  const int count = static_cast<int>(before + rate * dt);
  owed = before + rate * dt - count;
  std::vector<double> ages;
  for (int k = 1; k <= count; ++k) ages.push_back(dt - (k - before) / rate);
  return ages;
}

double waiting_time(double rate, Random& random) {
  for (int whole = 0;; ++whole) {
    const double first = random.uniform();
    double last = first;
    bool odd_run = true;
    for (double next = random.uniform(); next < last; next = random.uniform()) {
      last = next;
      odd_run = !odd_run;
    }
    if (odd_run) return (whole + first) / rate;
  }
}

std::vector<double> random_births(double rate, double dt, Random& random) {
  std::vector<double> ages;
  const double limit = std::exp(-rate * dt);
  for (double product = random.uniform(); product > limit; product *= random.uniform()) {
    ages.push_back(dt * random.uniform());
  }
  std::sort(ages.rbegin(), ages.rend());
  return ages;
}

}  // namespace plab::emitters
