#include "runtime/job.hpp"

namespace plab {

std::vector<Job> variants_of(const Job& job) {
  std::vector<Job> variants(job.preset.versus.empty() ? 1 : 2, job);
  std::vector<Setting>& second = variants.back().preset.settings;
  second.insert(second.end(), job.preset.versus.begin(), job.preset.versus.end());
  for (Job& variant : variants) variant.preset.versus.clear();
  return variants;
}

}  // namespace plab
