// libFuzzer's way in. docs/architecture.md says how to run it.
#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>

#include "parsers.hpp"
#include "platform/process.hpp"

namespace {

plab::parsers::Parser chosen;

}  // namespace

/// Takes the parser that PLAB_PARSER names, and puts its samples in the last argument's folder.
// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const plab::fs::path corpus = (*arguments)[*count - 1];
  plab::Strings names;
  for (const plab::parsers::Parser& parser : plab::parsers::all_parsers()) {
    names.push_back(parser.name);
    if (parser.name == plab::environment_value("PLAB_PARSER")) chosen = parser;
  }
  if (chosen.name.empty()) {
    fmt::print("{}\n", plab::join(names, "\n"));
    std::exit(0);
  }
  for (std::size_t i = 0; i < chosen.samples.size() && plab::fs::is_directory(corpus); ++i)
    plab::write_file(corpus / fmt::format("sample_{}", i), chosen.samples[i]);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  plab::parsers::accepts(chosen, {bytes, bytes + size});
  return 0;
}
