/// \file
/// What a lab's generated proxy library is made of (see make_proxy in course/starter.hpp).
///
/// The library defines each function of the lab as a call of forward(). It is loaded twice:
/// - In the test's process it takes the place of the student's stage, so the test's calls are sent
///   over a pipe.
/// - In the student's process it is loaded last, so the same names refer to the student's
///   functions. There it is the host's module, and answers the calls.
#pragma once

#include "runner/remote/call.hpp"

#pragma GCC visibility push(default)
namespace plab::remote {

/// The test process's connection. If the student's process ends, this one reports where it was.
Connection& stage_connection();

/// Adds a function that the student's process serves. Both processes load the same library, so
/// they give it the same id.
FunctionId register_function(Handler handler);

/// The main function of the student's process.
int serve_registered_functions();

}  // namespace plab::remote
#pragma GCC visibility pop

namespace plab::remote {

template <class Signature, Signature* Function>
struct Proxy {
  static FunctionId add() {
    // Through a volatile pointer, the compiler cannot inline this library's own definition.
    Signature* volatile function = Function;
    return register_function(RemoteCall<Signature>::template handler<Signature*>(function));
  }
  static inline const FunctionId id = add();
};

template <class Signature, Signature* Function, class... Arguments>
auto forward(Arguments&... arguments) {
  return RemoteCall<Signature>::make(stage_connection(), Proxy<Signature, Function>::id,
                                     arguments...);
}

}  // namespace plab::remote
