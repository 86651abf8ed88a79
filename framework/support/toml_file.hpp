#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// A value in a TOML file. Every mismatch is an InputError that starts with the file and line.
class Toml {
 public:
  /// Reads a file whose `format` key, 1 if absent, is at most `newest_format`.
  static Toml load(const fs::path& path, int newest_format);

  Toml operator[](std::string_view key) const;  ///< The key must be there.
  std::optional<Toml> find(std::string_view key) const;
  Strings keys() const;
  /// Refuses any other key, and suggests the nearest of these. `advice` ends the message.
  void allow_only(const Strings& allowed, std::string_view advice = "") const;

  std::string text() const;
  double number() const;
  double number(double low, double high) const;
  int integer() const;
  bool boolean() const;
  std::vector<Toml> items() const;
  Strings texts() const;
  /// Whether it is a list that is empty, or starts with a text.
  bool is_list_of_texts() const;
  /// A text, number or boolean, as it would be typed on a command line.
  std::string scalar() const;
  /// A text or a whole number, as ids and labs are written.
  std::string name() const;
  /// A date, a date and time, or a text.
  std::string date_text() const;

  /// "FILE:LINE".
  std::string origin() const;
  [[noreturn]] void refuse(std::string_view problem) const;
  /// Returns what `action` does, and blames its InputError on this value's line.
  template <class Action>
  auto blamed(const Action& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      refuse(error.what());
    }
  }

 private:
  struct Node;
  explicit Toml(Node node);
  std::shared_ptr<const Node> node_;
};

/// Text as a TOML string, with its quotes.
std::string toml_quoted(std::string_view text);
std::string toml_list(Strings items);

}  // namespace plab
