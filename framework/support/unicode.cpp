// The functions of text.hpp that need ICU.
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <stdexcept>

#include "support/text.hpp"

namespace plab {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error{std::string{"ICU: "} + u_errorName(status)};
}

/// The characters that change the direction of the text after them.
bool is_direction_control(UChar32 code) {
  return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string sanitize(std::string_view text, std::size_t limit, bool on_one_line) {
  std::string safe;
  std::size_t next = 0;
  while (next < text.size() && safe.size() < limit) {
    const std::size_t start = next;
    UChar32 code = 0;  // It is negative for bytes that are not UTF-8.
    U8_NEXT(text, next, text.size(), code);
    if (code == '\n' || code == '\t' || code == 0x2028 || code == 0x2029) {
      safe += on_one_line ? " " : text.substr(start, next - start);
    } else if (code < 0x20 || (code >= 0x7f && code < 0xa0)) {
      if (code != '\r') safe.append(next - start, '?');
    } else {
      safe += on_one_line && is_direction_control(code) ? "?" : text.substr(start, next - start);
    }
  }
  return next == text.size() ? safe : safe + " […]";
}

}  // namespace

std::string convert_encoding(std::string_view bytes, const char* from, const char* to) {
  std::string text(3 * bytes.size() + 4, '\0');
  UErrorCode status = U_ZERO_ERROR;
  const int size = ucnv_convert(to, from, text.data(), static_cast<int>(text.size()), bytes.data(),
                                static_cast<int>(bytes.size()), &status);
  require_success(status);
  text.resize(size);
  return text;
}

std::string fold_case(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  require_success(status);
  std::string folded;
  icu::StringByteSink<std::string> sink{&folded};
  normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  return folded;
}

std::string printable(std::string_view text, std::size_t limit) {
  return sanitize(text, limit, false);
}

std::string one_line(std::string_view text, std::size_t limit) {
  return replace_all(sanitize(text, limit, true), "##[", "## [");
}

}  // namespace plab
