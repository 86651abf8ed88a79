#include <gtest/gtest.h>

#include "core/random.hpp"
#include "parsers.hpp"

namespace plab::parsers {
namespace {

/// A few slips: a part lost, doubled or cut off, or a word put in that readers often trip on.
std::string damaged(std::string text, Random& random) {
  using namespace std::string_literals;
  static const Strings words{
      "\n",         "\r\n", "\"",   "'",    ",",  ";",   " ",   "-",     ".",
      "..",         "/",    "\\",   "0",    "-1", "nan", "inf", "1e999", "99999999999999999999",
      "2147483647", "[",    "]",    "{",    "}",  "(",   "=",   "`",     "$",
      "#",          "\0"s,  "\xff", "\xe2", "é"};
  for (std::uint64_t slips = 1 + random.bits() % 3; slips > 0; --slips) {
    const std::size_t at = random.bits() % (text.size() + 1);
    const std::size_t length = random.bits() % 12;
    const std::string& word = words[random.bits() % words.size()];
    const std::uint64_t kind = random.bits() % 8;
    if (kind < 2) text.erase(at, length);
    if (kind == 2) text.insert(at, text.substr(at, 4 * length));
    if (kind == 3) text.resize(at);
    if (kind > 3) text.replace(at, kind % 2, word);
  }
  return text;
}

void try_damaged_samples(int rounds) {
  for (const Parser& parser : all_parsers()) {
    Random random{1};
    for (int round = 0; round < rounds; ++round) {
      const std::string bytes = damaged(parser.samples[round % parser.samples.size()], random);
      try {
        accepts(parser, bytes);
      } catch (const std::exception& error) {
        ADD_FAILURE() << parser.name << ": " << error.what() << "\n"
                      << testing::PrintToString(bytes);
        break;
      }
    }
  }
}

TEST(Parsers, TakeTheirSamples) {
  for (const Parser& parser : all_parsers()) {
    for (const std::string& sample : parser.samples)
      EXPECT_NO_THROW(parser.check(sample)) << parser.name;
  }
}

TEST(Parsers, KeepTheirPropertiesOrRefuseWhenASampleIsDamaged) {
  try_damaged_samples(300);
}

TEST(FullParsers, KeepTheirPropertiesOverManyMoreRounds) {
  try_damaged_samples(10'000);
}

}  // namespace
}  // namespace plab::parsers
