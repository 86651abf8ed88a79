#include "core/not_written.hpp"

namespace plab {

// Defined here so that the class has one identity, shared by every stage's library.
const char* NotWritten::what() const noexcept {
  return "not written yet";
}

}  // namespace plab
