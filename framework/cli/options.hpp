/// \file
/// Declares and parses the options of one command. A parsing library's templates would take a fifth
/// of the time of a student's first build.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "support/text.hpp"

namespace plab::cli {

/// An option or a positional argument. Its rules return the option, so that they can be chained.
class Option {
 public:
  Option& required() {
    required_ = true;
    return *this;
  }
  /// Leaves it out of the help and of suggestions.
  Option& hidden() {
    hidden_ = true;
    return *this;
  }
  Option& needs(const Option& other) {
    needs_.push_back(&other);
    return *this;
  }
  Option& excludes(const Option& other) {
    excludes_.push_back(&other);
    return *this;
  }
  Option& one_of(const Strings& choices) {
    choices_ = choices;
    return *this;
  }

  bool is_given() const { return count_ > 0; }

 private:
  friend class Options;

  bool is_positional() const { return !name_.starts_with("-"); }
  void store(const std::string& value);
  void check_rules() const;
  std::string help_line() const;

  std::string name_, value_name_, help_;
  std::function<void(const std::string&)> store_;
  bool required_ = false, hidden_ = false, repeats_ = false;
  std::vector<const Option*> needs_, excludes_;
  Strings choices_;
  int count_ = 0;
};

/// Each option is declared as the help shows it: `--json` is a flag, `--out DIR` takes a value,
/// `--scene [SCENE]` may take one, and `LAB` is a positional argument. Targets must outlive
/// parse().
class Options {
 public:
  /// `store` is called with each value that is given, and for a flag with "".
  Option& add(std::string_view form, std::function<void(const std::string&)> store,
              std::string_view help);
  Option& add(std::string_view form, bool& flag, std::string_view help);
  Option& add(std::string_view form, std::string& value, std::string_view help);
  /// The option may be repeated. A positional argument takes all that are left.
  Option& add(std::string_view form, Strings& values, std::string_view help);
  /// A flag that sets `target` to `value`.
  Option& add_switch(std::string_view form, std::optional<bool>& target, bool value,
                     std::string_view help);

  template <class Target>
  Option& add_integer(std::string_view form, Target& target, std::int64_t low, std::int64_t high,
                      std::string_view help) {
    const auto store = [&target, low, high](const std::string& text) {
      target = parse_integer(text, low, high);
    };
    return add(form, store, help);
  }
  Option& add_number(std::string_view form, std::optional<double>& target, double low, double high,
                     std::string_view help);

  /// Stores the arguments in their targets. Throws InputError, which names `command`.
  void parse(const std::string& command, const Strings& arguments);
  /// The usage line, and a line for each option.
  std::string help(const std::string& command) const;

 private:
  static std::int64_t parse_integer(const std::string& text, std::int64_t low, std::int64_t high);
  void store_positional(const std::string& value);
  Option& find(const std::string& command, const std::string& name);

  std::list<Option> options_;
};

/// Whether `-h` or `--help` is among the options.
bool asks_for_help(const Strings& arguments);

}  // namespace plab::cli
