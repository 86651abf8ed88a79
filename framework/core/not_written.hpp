/// \file
/// The signal that a starter gives in place of an answer.
#pragma once

#include <exception>

#pragma GCC visibility push(default)
namespace plab {

/// Thrown by a function that the student has not written yet.
class NotWritten : public std::exception {
 public:
  /// Both texts must be string literals.
  NotWritten(const char* stage, const char* function) : stage_{stage}, function_{function} {}

  const char* what() const noexcept override;
  const char* stage() const { return stage_; }        ///< Such as "04.1".
  const char* function() const { return function_; }  ///< Such as "spring_force".

 private:
  const char* stage_;
  const char* function_;
};

/// Throws NotWritten. It takes the function's parameters so that none is reported as unused.
template <class... Parameters>
[[noreturn]] void not_written(const char* stage, const char* function, const Parameters&...) {
  throw NotWritten{stage, function};
}

}  // namespace plab
#pragma GCC visibility pop
