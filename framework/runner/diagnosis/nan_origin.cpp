#include "runner/diagnosis/nan_origin.hpp"

#include <fmt/format.h>

#include <map>

#include "support/text.hpp"

namespace plab {
namespace {

constexpr const char* check_function = R"(template <class T>
void plab_check(const T& value, const char* message) {
  if constexpr (std::is_floating_point_v<T> || requires { value.x + 0.5, value != value; }) {
    if (value != value) throw std::runtime_error{message};
  }
}
)";

}  // namespace

Edit nan_checks(const SourceCode& code) {
  std::map<std::size_t, std::string> insertions;
  std::vector<std::size_t> closings;
  for (const Statement& statement : code.statements()) {
    const auto check = [&](TokenRange value) {
      return fmt::format(" plab_check({}, \"{}{}\");", code.text(value), nan_marker,
                         code.line(statement.first));
    };
    if (code.is(statement.first, {"if", "for", "while", "do", "using", "switch"})) continue;
    if (!statement.in_block) {
      insertions[code.begin(statement.first)] += "{";
      closings.push_back(code.end(statement.last));
    }
    if (code[statement.first] == "return") {
      // The value is calculated twice, so it must not draw random numbers.
      const TokenRange value{statement.first + 1, statement.last - 1};
      if (value.first <= value.last && code[value.first] != "{" &&
          !contains(code.text(value), "random")) {
        insertions[code.begin(statement.first)] += check(value);
      }
      continue;
    }
    const int equals = code.find(statement, {"=", "+=", "-=", "*=", "/="});
    const TokenRange target = code.declares(statement) ? TokenRange{equals - 1, equals - 1}
                                                       : TokenRange{statement.first, equals - 1};
    if (equals >= 0 && code.is_name(target.first) && !contains(code.text(target), "++")) {
      insertions[code.end(statement.last)] += check(target);
    }
  }
  for (const std::size_t offset : closings) insertions[offset] += "}";
  const std::string text = with_insertions(code.text(), insertions);
  return {"", 0, 0, code.text().size(), check_function + text};
}

}  // namespace plab
