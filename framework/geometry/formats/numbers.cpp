#include "geometry/formats/numbers.hpp"

#include <absl/strings/charconv.h>
#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "core/error.hpp"
#include "support/text.hpp"

namespace plab {

std::string_view take_word(std::string_view& text) {
  const auto is_gap = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  const auto start = std::find_if_not(text.begin(), text.end(), is_gap);
  const auto end = std::find_if(start, text.end(), is_gap);
  text = {end, text.end()};
  return {start, end};
}

double text_number(std::string_view word) {
  if (word.empty()) throw InputError{"a number is missing"};
  double number = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = absl::from_chars(word.data() + int{word[0] == '+'}, end, number);
  if (stop != end || error == std::errc::invalid_argument) {
    throw InputError{fmt::format("'{}' is not a number", one_line(word, 40))};
  }
  return number;
}

double binary_number(const char* bytes, BinaryType type, bool big_endian) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < type.size; ++i) {
    bits = bits << 8U | static_cast<unsigned char>(bytes[big_endian ? i : type.size - 1 - i]);
  }
  if (type.kind == BinaryType::Kind::real) {
    return type.size == 8 ? std::bit_cast<double>(bits)
                          : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  const std::uint64_t range = std::uint64_t{1} << 8 * type.size;
  const bool is_negative = type.kind == BinaryType::Kind::signed_integer && bits >= range / 2;
  return is_negative ? -static_cast<double>(range - bits) : static_cast<double>(bits);
}

}  // namespace plab
