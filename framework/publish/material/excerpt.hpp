/// \file
/// Code for a slide, taken from a source file so that it cannot go stale.
#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"

namespace plab {

/// The number of characters that fit across a slide.
inline constexpr std::size_t excerpt_columns = 62;

/// For each of `starts`, the next line of `source` that starts with it, ignoring indentation. "..."
/// stands for all the lines between two such. The solution's markers are left out, and long lines
/// are wrapped. Throws InputError if there is no such line.
std::string excerpt(std::string_view source, const Strings& starts);

}  // namespace plab
