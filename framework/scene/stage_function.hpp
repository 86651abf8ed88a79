#pragma once

#include <cstddef>
#include <functional>

namespace plab {

/// Identifies one of a lab's functions. Write the function's name wherever one of these is wanted.
struct StageFunction {
  StageFunction() = default;

  template <class Result, class... Parameters>
  StageFunction(Result (*function)(Parameters...))
      : address{reinterpret_cast<const void*>(function)}, parameter_count{sizeof...(Parameters)} {}

  /// A std::function that holds a lambda identifies no function.
  template <class Signature>
  StageFunction(const std::function<Signature>& function) {
    if (const auto* plain = function.template target<Signature*>()) *this = *plain;
  }

  const void* address = nullptr;
  std::size_t parameter_count = 0;
};

}  // namespace plab
