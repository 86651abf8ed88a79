// Reads the numbers of a model file, which are either text or binary.
#pragma once

#include <cstdint>
#include <string_view>

namespace plab {

/// Removes the first word from `text`, and returns it. It is empty at the end of the text.
std::string_view take_word(std::string_view& text);

/// NaN and infinity are numbers here. Throws InputError if the word is not a number.
double text_number(std::string_view word);

/// The index that a number stands for. One that is negative or not whole is too large for any list.
inline std::uint32_t to_index(double number) {
  const bool fits = number >= 0 && number < UINT32_MAX - 1;
  return fits && static_cast<std::uint32_t>(number) == number ? number : UINT32_MAX - 1;
}

struct BinaryType {
  enum class Kind { signed_integer, unsigned_integer, real };
  Kind kind = Kind::real;
  std::size_t size = 4;  ///< In bytes.
};

double binary_number(const char* bytes, BinaryType type, bool big_endian = false);

}  // namespace plab
