#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

namespace plab {

/// The scene's code crashed, hung, flooded its output or gave NaN. A scene throws it when a
/// student's result is invalid. Exit status 1.
class SimulationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  bool bad_value = false;                ///< Whether it was a NaN or a blow-up.
  std::optional<std::uint32_t> culprit;  ///< The particle that had it, if one did.
};

}  // namespace plab
