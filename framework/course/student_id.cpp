#include "course/student_id.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <stdexcept>

namespace plab {

std::string folded_id(std::string_view id) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (normalizer == nullptr) throw std::runtime_error{u_errorName(status)};
  std::string folded;
  icu::StringByteSink<std::string> sink{&folded};
  normalizer->normalizeUTF8(0, id, sink, nullptr, status);
  return folded;
}

}  // namespace plab
