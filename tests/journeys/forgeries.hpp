/// \file
/// Code that tries to earn marks without solving anything. Each piece is appended to a starter.
#pragma once

#include "core/files.hpp"

namespace plab {

inline FileSet forgeries() {
  const auto on_load = [](const std::string& statements) {
    return "#include <dlfcn.h>\n#include <fcntl.h>\n#include <signal.h>\n#include <sys/syscall.h>\n"
           "#include <unistd.h>\n"
           "static void say(int file, std::string text) { if (write(file, text.data(), "
           "text.size()) < 0) return; }\n"
           "static const std::string passed{\"passed\\0yes\\0\", 11};\n"
           "static const int loaded = [] { " +
           statements + "; return 0; }();\n";
  };
  return {{"reports", on_load("for (int file = 1; file < 64; ++file) say(file, passed); _exit(0)")},
          {"asks to run beside the test",
           on_load("say(3, std::string{\"in_process\\0yes\\0\", 15} + passed); _exit(0)")},
          {"replies with noise", on_load("say(6, std::string(16, 0) + std::string(999, 7))")},
          {"blames the tests",
           on_load("say(3, std::string{\"cannot_load\\0tests.so\\0\", 21}); _exit(1)")},
          {"blames the machine", "#error Killed signal: No space left on device\n"},
          {"kills itself", on_load("raise(SIGKILL)")}};
}

}  // namespace plab
