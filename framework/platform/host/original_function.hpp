#pragma once

#include <dlfcn.h>

namespace plab {

/// A system library's own definition of a function that the host replaces.
template <class Function>
Function* original(Function* /*replacement*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace plab
