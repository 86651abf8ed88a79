#include "course/starter.hpp"

#include <fmt/format.h>

#include <functional>
#include <optional>

#include "core/error.hpp"

namespace plab {
namespace {

struct Signature {
  std::string name;
  Strings parameters;
};

std::string last_identifier(std::string_view text) {
  text = trim(text);
  const std::size_t before =
      text.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
  return std::string{text.substr(before + 1)};
}

/// The signature that `code` ends with, as in "... name(Type a, Type b) {".
std::optional<Signature> closing_signature(std::string_view code) {
  code = trim(code);
  if (!code.ends_with(") {")) return std::nullopt;
  Signature signature;
  std::size_t end = code.size() - 3;
  int depth = 0;
  for (std::size_t at = end; at-- > 0;) {
    const char letter = code[at];
    if (depth == 0 && (letter == ',' || letter == '(')) {
      const std::string parameter = last_identifier(code.substr(at + 1, end - at - 1));
      if (!parameter.empty()) signature.parameters.insert(signature.parameters.begin(), parameter);
      end = at;
      if (letter == ',') continue;
      signature.name = last_identifier(code.substr(0, at));
      return signature;
    }
    if (letter == ')' || letter == '>') ++depth;
    if (letter == '(' || letter == '<') --depth;
  }
  return std::nullopt;
}

std::string replace_bodies(const Stage& stage, std::string_view solution,
                           const std::function<std::string(const Signature&)>& body) {
  std::string result;
  std::string end_marker;  // The marker that ends the part being left out.
  int number = 0;
  const auto error = [&](std::string_view problem) {
    return InputError{fmt::format("{}:{}: {}", stage.solution_file(), number, problem)};
  };
  for (const std::string& line : split(solution, '\n')) {
    ++number;
    const std::string_view words = trim(line);
    if (!end_marker.empty() && words == end_marker) {
      end_marker.clear();
    } else if (end_marker.empty() && words == "// BEGIN HIDDEN") {
      end_marker = "// END HIDDEN";
    } else if (end_marker.empty() && words == "// BEGIN SOLUTION") {
      const auto signature = closing_signature(result);
      if (!signature) {
        throw error("// BEGIN SOLUTION must be the first line of a function's body");
      }
      result += body(*signature);
      end_marker = "// END SOLUTION";
    } else if (words.starts_with("// BEGIN ") || words.starts_with("// END ")) {
      throw error("this marker is misspelt or out of place");
    } else if (end_marker.empty() && !(line.empty() && result.ends_with("\n\n"))) {
      result += line + "\n";
    }
  }
  if (!end_marker.empty()) throw error(end_marker + " is missing");
  return result;
}

}  // namespace

std::string make_starter(const Stage& stage, std::string_view solution) {
  return replace_bodies(stage, solution, [&](const Signature& signature) {
    Strings arguments{'"' + stage.id + '"', '"' + signature.name + '"'};
    arguments.insert(arguments.end(), signature.parameters.begin(), signature.parameters.end());
    return fmt::format("  not_written({});\n", join(arguments, ", "));
  });
}

std::string make_trivial_answer(const Stage& stage, std::string_view solution,
                                std::string_view kind) {
  std::string answer = replace_bodies(stage, solution, [&](const Signature& signature) {
    return fmt::format("  return plab::check::trivial::{0}<decltype({1}({2}))>({2});\n", kind,
                       signature.name, join(signature.parameters, ", "));
  });
  return answer.insert(answer.find('\n', answer.find("#include")) + 1,
                       "#include \"check/trivial.hpp\"\n");
}

std::string make_proxy(std::string_view starter) {
  std::string proxy;
  std::string declaration;        // The lines since the last blank line, comment or statement.
  std::vector<bool> open_braces;  // Whether each of them belongs to a namespace.
  for (const std::string& line : split(starter, '\n')) {
    const std::string code{trim(std::string_view{line}.substr(0, line.find("//")))};
    const bool in_namespace = open_braces.empty() || open_braces.back();
    const bool opens_namespace = code.starts_with("namespace") && code.ends_with("{");
    const auto signature = closing_signature(declaration);
    if (code.starts_with("not_written(") && signature) {
      Strings types;
      for (const std::string& name : signature->parameters)
        types.push_back("decltype(" + name + ")");
      proxy += fmt::format(
          "{0}  return ::plab::remote::forward<decltype({1}({2}))({3}), {1}>({2});\n}}\n",
          declaration, signature->name, join(signature->parameters, ", "), join(types, ", "));
    }
    // Helpers are left out, since those of two stages may have one name.
    const bool is_alias = in_namespace && code.starts_with("using ") && code.ends_with(";");
    if (code.starts_with("#include") || opens_namespace || is_alias) proxy += code + "\n";
    for (const char letter : code) {
      if (letter == '{') open_braces.push_back(opens_namespace);
      if (letter != '}' || open_braces.empty()) continue;
      if (open_braces.back()) proxy += "}\n";
      open_braces.pop_back();
    }
    const bool separates = code.empty() || code.starts_with("#") || opens_namespace ||
                           code.ends_with(";") || code.ends_with("}");
    declaration += code + "\n";
    if (separates) declaration.clear();
  }
  return proxy;
}

Strings stage_functions(const Stage& stage, std::string_view solution) {
  Strings names;
  for (const std::string& line : split(make_starter(stage, solution), '\n')) {
    const Strings parts = split(line, '"');
    if (parts.size() > 3 && parts[0] == "  not_written(") names.push_back(parts[3]);
  }
  return names;
}

}  // namespace plab
