#pragma once

#include <string>
#include <string_view>

namespace plab {

/// SHA-256, as 64 hexadecimal digits.
std::string digest(std::string_view bytes);

}  // namespace plab
