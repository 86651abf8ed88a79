#include "runner/diagnosis/edits.hpp"
#include "runner/diagnosis/slips.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

constexpr const char* negative_remainder =
    "takes the remainder of a negative number. In C++, unlike Python, it is then negative: -1 % 5 "
    "is -1.";

/// These edits are tried after every failure, so each is made only where its slip is plausible.
class RepairFinder {
 public:
  RepairFinder(const SourceCode& code, const SourceCode& headers) : code_{code}, headers_{headers} {
    for (int i = 0; i < code.size(); ++i) {
      repair_arithmetic(i);
      repair_call(i);
      repair_punctuation(i);
      repair_result(i);
    }
    // The repair of a subtraction cures an integer division too, so that must get the credit first.
    std::stable_partition(edits.begin(), edits.end(),
                          [](const Edit& edit) { return edit.cause == slip::integer_division; });
    for (const Declaration& declaration : code.declarations()) {
      repair_type(declaration);
      repair_initialiser(declaration);
      repair_reference(declaration);
    }
    for (const Statement& statement : code.statements()) {
      repair_expression_statement(statement);
      repair_control_statement(statement);
      repair_statement_pair(statement);
    }
  }

  Edits edits;

 private:
  void add(TokenRange range, std::string text, std::string cause) {
    edits.push_back(replacing(code_, range, std::move(text), "a slip of C++", std::move(cause)));
  }

  /// Whether a token has a type for which `is_it` holds, as far as its declarations tell.
  bool has_type(int token, bool (*is_it)(const Declaration&)) const {
    if (const Declaration* local = code_.declaration_of(token)) return is_it(*local);
    bool found = false;
    for (const Declaration& member : headers_.declarations()) {
      if (headers_[member.name] != code_[token]) continue;
      if (!is_it(member)) return false;
      found = true;
    }
    return found;
  }

  /// Whether a product is known not to be an integer.
  bool is_real(TokenRange term) const {
    for (int at = term.first; at <= term.last; at = code_.operand_from(at).last + 2) {
      const int last = code_.operand_from(at).last;
      if (code_.is_number(last) && !code_.is_integer_literal(last)) return true;
      if (has_type(last, [](const Declaration& d) { return d.is_real() || d.type == "Vec3"; })) {
        return true;
      }
    }
    return false;
  }

  bool is_unsigned(TokenRange operand) const {
    return code_.is(operand.last - 2, {"size"}) ||
           has_type(operand.last, [](const Declaration& d) { return d.is_unsigned(); });
  }

  void repair_arithmetic(int i) {
    if (!code_.is_binary(i, {"/", "-", "^", "%", "*"})) return;
    const TokenRange left = code_.operand_to(i - 1), right = code_.operand_from(i + 1);
    const bool integers = !is_real(code_.term_to(i - 1)) && !is_real(right);
    if (code_[i] == "/" && integers) add({i, i}, "* 1.0 /", slip::integer_division);
    if (code_[i] == "-" && integers && (is_unsigned(left) || is_unsigned(right))) {
      add({left.first, right.last},
          fmt::format("double(long({}) - long({}))", code_.text(left), code_.text(right)),
          "subtracts unsigned integers, such as size_t. A result below zero wraps around to about "
          "1.8e19.\nConvert to int or double before you subtract, or rearrange the formula.");
    }
    if (code_[i] == "^") {
      add({left.first, right.last},
          fmt::format("std::pow({}, {})", code_.text(left), code_.text(right)),
          "uses `^`, which is not a power in C++. Write `x * x`, or `std::pow(x, y)`.");
    }
    if (code_[i] == "%" && !is_unsigned(left)) {
      const TokenRange whole{code_.term_to(i - 1).first, right.last};
      add(whole, fmt::format("({0} + {1}) % {1}", code_.text(whole), code_.text(right)),
          negative_remainder);
    }
    if (code_[i] == "-" && code_.is_number(i - 1) &&
        has_type(right.last, [](const Declaration& d) { return d.type == "Mat3"; })) {
      add(left, "Mat3{" + code_.text(left) + "}",
          "subtracts a matrix from a number, which applies to every entry. The identity matrix is "
          "`Mat3{1}`.");
    }
    // A cast such as `(int)x * n` applies to x alone.
    const bool is_cast = code_.is(left.first - 1, {")"}) &&
                         code_.is(left.first - 2, {"int", "size_t", "long", "unsigned"});
    if (is_cast && code_.is(i, {"*", "/"})) {
      const TokenRange term{left.first, code_.term_from(i + 1).last};
      add(term, "(" + code_.text(term) + ")",
          "casts only the first factor to an integer, because a cast comes before `*` and "
          "`/`.\nPut the whole product in parentheses.");
    }
  }

  void repair_call(int i) {
    if (!code_.opens_call(i + 1)) return;
    const std::vector<TokenRange> arguments = code_.items(i + 1);
    if (code_[i] == "length" && code_[i - 1] == "." && arguments.empty()) {
      const TokenRange vector = code_.operand_to(i - 2);
      add({vector.first, i + 2}, "glm::length(" + code_.text(vector) + ")", slip::vector_length);
    }
    if (code_[i] == "fmod" && arguments.size() == 2) {
      add(arguments[0],
          fmt::format("std::fmod({0}, {1}) + ({1})", code_.text(arguments[0]),
                      code_.text(arguments[1])),
          negative_remainder);
    }
    if (code_[i] == "reserve") {
      add({i, i}, "resize",
          "calls `reserve`, which sets memory aside but leaves the vector empty.\n`resize` makes "
          "the elements.");
    }
    if (code_[i] == "resize") {
      add({i, i}, "reserve",
          "makes elements with `resize`, and `push_back` then adds more after them.");
    }
    if (code_.is(i, {"accumulate", "reduce", "inner_product"}) && !arguments.empty() &&
        code_.text(arguments.back()) == "0") {
      add(arguments.back(), "0.0",
          "starts a sum at `0`, which is an int, so every fraction is lost. Start it at `0.0`.");
    }
    if (code_[i] == "min" && code_[i - 2] == ">" && arguments.empty()) {
      add({i, i}, "lowest",
          "uses `min()`, which for a double is the smallest positive value.\nThe most negative "
          "one is `lowest()`.");
    }
  }

  void repair_punctuation(int i) {
    if (code_[i] == "=" && code_.is(i + 1, {"+", "-"}) && code_.end(i) == code_.begin(i + 1)) {
      add({i, i + 1}, std::string{code_[i + 1]} + "=",
          fmt::format("has `={0}`, which assigns a value with that sign. Write `{0}=`.",
                      code_[i + 1]));
    }
    if (code_[i] == "=" && code_[i - 1] == "[") {
      add({i, i}, "&", "captures copies of the variables, with `[=]`. Write `[&]` to share them.");
    }
    if (code_[i] == "&" && code_[i - 1] == "[" && code_[i - 2] == "return") {
      add({i, i}, "=",
          "returns a lambda that refers to local variables, with `[&]`. They no longer exist when "
          "it is called.\nWrite `[=]` to copy them.");
    }
    const int open = code_.parent(i);
    if (code_[i] == "=" && code_.is(open - 1, {"if", "while"}) &&
        code_.find({open + 1, code_.partner(open)}, {";"}) < 0) {
      add({i, i}, "==", slip::assignment_in_condition);
    }
    const std::initializer_list<Token> comparisons{"<", "<=", ">", ">=", "=="};
    if (code_.is_binary(i, comparisons)) {
      const TokenRange middle = code_.term_from(i + 1);
      if (code_.is_binary(middle.last + 1, comparisons)) {
        add(middle, fmt::format("{0} && {0}", code_.text(middle)), slip::chained_comparison);
      }
    }
    // `(a, b)` and `f((a, b, c))`.
    if (code_[i] == "(" && code_.is(i - 1, {"=", "return", "(", ",", "+", "-", "*", "+="}) &&
        code_.items(i).size() > 1) {
      const std::string inside = code_.text({i + 1, code_.partner(i) - 1});
      for (const char* type : {"", code_.items(i).size() == 2 ? "Vec2" : "Vec3"}) {
        add({i, code_.partner(i)}, fmt::format("{}{{{}}}", type, inside), slip::comma);
      }
    }
  }

  void repair_result(int i) {
    if (code_[i] != "return" || !contains(code_.text(), "optional<")) return;
    const TokenRange value{i + 1, code_.statement_end(i) - 1};
    if (is_one_of(code_.text(value), {"NULL", "0", "-1", "false"})) {
      add(value, "std::nullopt",
          fmt::format("returns `{}`, which becomes a std::optional that holds a number.\nOne that "
                      "holds nothing is `std::nullopt`.",
                      code_.text(value)));
    }
  }

  void repair_statement_pair(const Statement& first) {
    const TokenRange second{first.last + 1, code_.statement_end(first.last + 1)};
    if (code_[first.last] == ";" && code_.is(second.first, {"+", "-"})) {
      add({first.last, first.last}, "",
          "ends with a `;`, so the rest of the formula, on the next line, is not part of it.");
    }
    const int equals = code_.find(first, {"="});
    const std::string a = code_.text({first.first, equals - 1});
    const std::string b = code_.text({equals + 1, first.last - 1});
    const int again = code_.find(second, {"="});
    if (equals >= 0 && again >= 0 && code_.text({second.first, again - 1}) == b &&
        code_.text({again + 1, second.last - 1}) == a) {
      add({first.first, second.last}, fmt::format("std::swap({}, {});", a, b),
          "overwrites a value that the next statement still needs.\nExchange two values with "
          "`std::swap(a, b)`.");
    }
  }

  /// Whether the variable's value ever comes from anything but integers.
  bool may_get_fraction(const Declaration& variable) const {
    for (int i = variable.name; i < variable.scope_end; ++i) {
      if (code_[i] != code_[variable.name] || !code_.is_assignment(i + 1)) continue;
      for (int at = i + 2; at < code_.statement_end(i); ++at) {
        const bool is_value =
            (code_.is_name(at) || code_.is_number(at)) && !code_.is(at + 1, {".", "::"});
        if (is_value && !code_.is_integer_literal(at) && code_[at] != "size" &&
            code_[at] != code_[i] &&
            !has_type(at, [](const Declaration& d) { return d.is_integer(); })) {
          return true;
        }
      }
    }
    return false;
  }

  void repair_type(const Declaration& variable) {
    const Token name = code_[variable.name];
    const int open = code_.parent(variable.name);
    const bool is_parameter = code_.opens_call(open);
    const bool auto_integer = variable.type == "auto" && code_[variable.name + 1] == "=" &&
                              code_.is_integer_literal(variable.name + 2);
    if ((variable.is_integer() || auto_integer) &&
        (may_get_fraction(variable) || code_[variable.name + 1] == ":")) {
      add(variable.type_tokens, "double",
          fmt::format("makes `{}` an integer, so the fraction of a value stored in it is lost.\n{}",
                      name,
                      auto_integer ? "`auto x = 0` makes an int. Write `double x = 0`."
                                   : "Declare it as a double."));
    }
    if (variable.type == "float") {
      add(variable.type_tokens, "double",
          fmt::format("makes `{}` a float, which keeps only seven digits. Declare it as a double.",
                      name));
    }
    if (variable.is_unsigned() && !is_parameter && code_[variable.name + 1] == "=" &&
        contains(code_.line_text(code_.line(variable.name)), "-")) {
      add(variable.type_tokens, "long",
          fmt::format("makes `{}` unsigned, so it cannot go below zero: it wraps around to about "
                      "1.8e19.\nUse a signed type, such as int.",
                      name));
    }
  }

  void repair_empty_vector(const Declaration& variable) {
    if (contains(code_.text(), fmt::format("{}.push_back", code_[variable.name]))) return;
    for (const Declaration* other : code_.visible_at(variable.name)) {
      const bool is_list = contains(code_.text(), fmt::format("{}.size()", code_[other->name]));
      if (!is_list && !other->is_integer()) continue;
      add({variable.name, variable.name},
          fmt::format("{}({}{})", code_[variable.name], code_[other->name],
                      is_list ? ".size()" : ""),
          fmt::format(
              "makes `{0}` an empty list, and `{0}[i] = x` does not add an item.\nGive it a "
              "size, as in `{0}(n)`, or use `push_back`.",
              code_[variable.name]));
    }
  }

  void repair_initialiser(const Declaration& variable) {
    const int at = variable.name;
    const std::string name{code_[at]};
    if (code_.is(at + 1, {";", ","}) && code_[code_.parent(at)] == "{") {
      if (variable.is_real() || variable.is_integer() || variable.type == "bool" ||
          variable.type.starts_with("array")) {
        add({at, at}, name + "{}", slip::unset_variable(name));
      }
      if (contains(code_.text({at, variable.scope_end}), name + "[")) repair_empty_vector(variable);
      if (variable.type == "Mat3") {
        add({at, at}, name + "{0}",
            "declares a Mat3 without a value, which makes the identity matrix. Zero is `Mat3{0}`.");
      }
    }
    if (code_.is(at + 1, {"(", "{"}) && code_.partner(at + 1) > at + 2 &&
        variable.type.starts_with("vector")) {
      const TokenRange brackets{at + 1, code_.partner(at + 1)};
      if (code_[at + 1] == "{") {
        add(brackets, "(" + code_.text({at + 2, brackets.last - 1}) + ")",
            "lists a vector's elements in braces. To give its size, use parentheses: `v(n)`.");
      } else if (contains(code_.text({at, variable.scope_end}), name + ".push_back")) {
        add(brackets, "",
            fmt::format("gives `{}` elements from the start, and `push_back` then adds more after "
                        "them.\nStart with an empty vector, or assign by index.",
                        name));
      }
    }
    if (code_[variable.type_tokens.first - 1] == "static") {
      add({variable.type_tokens.first - 1, variable.type_tokens.first - 1}, "",
          fmt::format("makes `{}` static, so it keeps its value from one call to the next.", name));
    }
    const auto is_hidden = [&](const Declaration& other) {
      return other.name < at && at <= other.scope_end && code_[other.name] == name;
    };
    if (code_[at + 1] == "=" &&
        std::any_of(code_.declarations().begin(), code_.declarations().end(), is_hidden)) {
      add({variable.type_tokens.first - (variable.is_const ? 1 : 0), at}, name,
          slip::shadowing(name));
    }
  }

  void repair_reference(const Declaration& variable) {
    const int at = variable.name;
    const std::string name{code_[at]};
    const bool is_alias = code_[at + 1] == "=" && code_.is_name(at + 2) &&
                          code_[code_.operand_from(at + 2).last + 1] == ";" &&
                          !code_.is(at + 2, {"glm", "std"});
    const bool is_parameter = code_.is(at + 1, {",", ")"}) && !is_declared_by_course(variable);
    if (!variable.is_reference && !variable.is_const &&
        (is_alias || is_parameter || code_[at + 1] == ":") &&
        (code_.changes(variable) || variable.type == "Random")) {
      add({at, at}, "& " + name, slip::changed_copy(name));
    }
    if (code_[at - 1] == "&" && code_[at + 1] == "=" && is_alias) {
      add({at - 1, at - 1}, " ",
          fmt::format("makes `{}` a reference, and not a copy, so it and the original change "
                      "together.\nLeave out the `&` to keep a value of its own.",
                      name));
    }
  }

  bool is_declared_by_course(const Declaration& parameter) const {
    return contains(headers_.text(), fmt::format(" {}(", code_[code_.parent(parameter.name) - 1]));
  }

  void repair_expression_statement(const Statement& statement) {
    const TokenRange expression{statement.first, statement.last - 1};
    if (code_.declares(statement) || !code_.is_name(statement.first)) return;
    const int assignment = code_.find(expression, {"="}), comma = code_.find(expression, {","});
    if (comma >= 0 && assignment > comma) {
      add(expression,
          fmt::format("std::tie({}) = std::make_tuple({})",
                      code_.text({statement.first, assignment - 1}),
                      code_.text({assignment + 1, expression.last})),
          slip::comma);
    }
    if (code_.find(expression, {"=", "+=", "-=", "*=", "/=", "++", "--", "<<"}) >= 0) return;
    const TokenRange first = code_.operand_from(statement.first);
    const std::string text = code_.text(expression);
    if (first.last < expression.last) {
      add(expression, code_.text(first) + " = " + text, slip::discarded_result);
    } else if (code_[first.last] == ")" && !code_.is(code_.partner(first.last) - 2, {".", "->"})) {
      const int open = code_.partner(first.last);
      if (contains(headers_.text() + code_.text(), fmt::format("void {}(", code_[open - 1])))
        return;
      for (const TokenRange argument : code_.items(open)) {
        if (code_.is_name(argument.first) &&
            code_.operand_from(argument.first).last == argument.last) {
          add(expression, code_.text(argument) + " = " + text, slip::discarded_result);
        }
      }
      add(expression, "return " + text, slip::discarded_result);
    }
  }

  void repair_control_statement(const Statement& statement) {
    if (!code_.is(statement.first, {"if", "for", "while"})) return;
    const int body = code_.partner(statement.first + 1) + 1;
    if (code_[body] == ";") add({body, body}, "", slip::empty_body);
    if (code_.is(body, {";", "{"}) || body <= statement.first) return;
    // The statements after it that are on its line, or are indented further.
    const auto column = [&](int i) {
      return code_.begin(i) - code_.text().rfind('\n', code_.begin(i));
    };
    int last = statement.last;
    while (last + 1 < code_.size() && code_[last + 1] != "}" &&
           column(last + 1) > column(statement.first)) {
      last = code_.statement_end(last + 1);
    }
    if (last == statement.last) return;
    add({body - 1, last}, ") {" + code_.text({body, last}) + "}", slip::missing_braces);
  }

  const SourceCode& code_;
  const SourceCode& headers_;
};

}  // namespace

Edits repair_edits(const SourceCode& code, const SourceCode& headers) {
  return RepairFinder{code, headers}.edits;
}

}  // namespace plab
