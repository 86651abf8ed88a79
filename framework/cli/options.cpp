#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"

namespace plab::cli {
namespace {

/// Options::parse() adds where to find help.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace

void Option::store(const std::string& value) {
  if (++count_ > 1 && !repeats_) throw UsageError{name_ + " is given more than once"};
  if (!choices_.empty() && std::count(choices_.begin(), choices_.end(), value) == 0) {
    throw UsageError{
        fmt::format("{} must be one of {}, not '{}'", name_, join(choices_, ", "), value)};
  }
  try {
    store_(value);
  } catch (const UsageError& error) {
    throw UsageError{fmt::format("{} must be {}, not '{}'", name_, error.what(), value)};
  }
}

void Option::check_rules() const {
  if (!is_given()) {
    if (required_) throw UsageError{name_ + " is required"};
    return;
  }
  for (const Option* other : needs_) {
    if (!other->is_given()) throw UsageError{fmt::format("{} requires {}", name_, other->name_)};
  }
  for (const Option* other : excludes_) {
    if (other->is_given()) throw UsageError{fmt::format("{} excludes {}", name_, other->name_)};
  }
}

std::string Option::help_line() const {
  Strings rules;
  if (required_ && !is_positional()) rules.emplace_back("required");
  if (!choices_.empty()) rules.push_back("one of " + join(choices_, ", "));
  for (const Option* other : needs_) rules.push_back("needs " + other->name_);
  Strings excluded;
  for (const Option* other : excludes_) excluded.push_back(other->name_);
  if (!excluded.empty()) rules.push_back("not with " + join(excluded, ", "));
  return fmt::format("  {:<22} {}{}\n", name_ + " " + value_name_, help_,
                     rules.empty() ? "" : " (" + join(rules, "; ") + ")");
}

Option& Options::add(std::string_view form, std::function<void(const std::string&)> store,
                     std::string_view help) {
  const Strings words = split(form, ' ');
  Option& option = options_.emplace_back();
  option.name_ = words[0];
  if (words.size() > 1) option.value_name_ = words[1];
  option.repeats_ = !option.is_positional() && option.value_name_.empty();
  option.help_ = help;
  option.store_ = std::move(store);
  return option;
}

Option& Options::add(std::string_view form, bool& flag, std::string_view help) {
  const auto store = [&flag](const std::string&) { flag = true; };
  return add(form, store, help);
}

Option& Options::add(std::string_view form, std::string& value, std::string_view help) {
  const auto store = [&value](const std::string& text) { value = text; };
  return add(form, store, help);
}

Option& Options::add(std::string_view form, Strings& values, std::string_view help) {
  const auto store = [&values](const std::string& text) { values.push_back(text); };
  Option& option = add(form, store, help);
  option.repeats_ = true;
  return option;
}

Option& Options::add_switch(std::string_view form, std::optional<bool>& target, bool value,
                            std::string_view help) {
  const auto store = [&target, value](const std::string&) { target = value; };
  return add(form, store, help);
}

Option& Options::add_number(std::string_view form, std::optional<double>& target, double low,
                            double high, std::string_view help) {
  const auto store = [&target, low, high](const std::string& text) {
    target = parse_number(text);
    if (!target || *target < low || *target > high)
      throw UsageError{fmt::format("a number from {} to {}", low, high)};
  };
  return add(form, store, help);
}

std::int64_t Options::parse_integer(const std::string& text, std::int64_t low, std::int64_t high) {
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc{} && stop == end && value >= low && value <= high) return value;
  throw UsageError{fmt::format("a whole number from {} to {}", low, high)};
}

void Options::store_positional(const std::string& value) {
  for (Option& option : options_) {
    if (option.is_positional() && (option.repeats_ || !option.is_given()))
      return option.store(value);
  }
  throw UsageError{fmt::format("'{}' is one argument too many", value)};
}

Option& Options::find(const std::string& command, const std::string& name) {
  Strings names{"--help"};
  for (Option& option : options_) {
    if (option.name_ == name) return option;
    if (!option.is_positional() && !option.hidden_) names.push_back(option.name_);
  }
  throw InputError{
      fmt::format("{} has no option '{}'. {}", command, name, suggestion(name, names))};
}

void Options::parse(const std::string& command, const Strings& arguments) {
  const auto is_option = [](const std::string& word) { return word.size() > 1 && word[0] == '-'; };
  try {
    bool options_ended = false;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const std::string& word = arguments[i];
      if (options_ended || !is_option(word)) {
        store_positional(word);
        continue;
      }
      options_ended = word == "--";
      if (options_ended) continue;

      const std::size_t equals = word.find('=');
      Option& option = find(command, word.substr(0, equals));
      const bool is_flag = option.value_name_.empty();
      // A value may start with one dash, as a negative number does.
      const bool value_follows = i + 1 < arguments.size() && !arguments[i + 1].starts_with("--");
      if (equals != std::string::npos) {
        if (is_flag) throw UsageError{option.name_ + " takes no value"};
        option.store(word.substr(equals + 1));
      } else if (!is_flag && value_follows) {
        option.store(arguments[++i]);
      } else if (is_flag || option.value_name_.starts_with("[")) {
        option.store("");
      } else {
        throw UsageError{fmt::format("{0} needs a value: {0} {1}", word, option.value_name_)};
      }
    }
    for (const Option& option : options_) option.check_rules();
  } catch (const UsageError& error) {
    throw InputError{fmt::format("{}. See {} --help.", error.what(), command)};
  }
}

std::string Options::help(const std::string& command) const {
  std::string usage = "Usage: " + command + " [OPTIONS]";
  std::string positionals, options;
  for (const Option& option : options_) {
    if (option.hidden_) continue;
    (option.is_positional() ? positionals : options) += option.help_line();
    if (!option.is_positional()) continue;
    const std::string name = option.name_ + (option.repeats_ ? "..." : "");
    usage += option.required_ ? " " + name : fmt::format(" [{}]", name);
  }
  return fmt::format("{}\n{}\nOptions:\n{}  {:<22} Show this help\n", usage,
                     positionals.empty() ? "" : "\nArguments:\n" + positionals, options,
                     "-h, --help");
}

bool asks_for_help(const Strings& arguments) {
  for (const std::string& word : arguments) {
    if (word == "--") break;
    if (word == "-h" || word == "--help") return true;
  }
  return false;
}

}  // namespace plab::cli
