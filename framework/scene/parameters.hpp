/// \file
/// A parameter is declared once, where a scene reads it. Its slider, its key in presets, its
/// `--set` key and its entry in `--describe` all follow from that.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "support/text.hpp"

namespace plab {

/// A value that the user gave to a parameter.
struct Setting {
  std::string key;
  std::string value;       ///< As it would be typed.
  std::string origin{};    ///< For errors: "fountain.toml:7" or "--set".
  std::string folder{};    ///< Where a relative file name starts from.
  Strings item_origins{};  ///< If a preset gave a list, where each of its items stands.
};

/// The origin of a setting that a slider made. If new code has no use for one, it is dropped.
inline constexpr std::string_view panel_origin = "the panel";

/// The items of a typed list: what is between semicolons or line ends, unless that is blank.
Strings list_items(const std::string& typed);

/// The declaration of a number.
struct Number {
  std::string key;
  double value = 0;  ///< The default.
  double low = 0;
  double high = 1;
  std::string unit{};
  std::string help{};
  bool logarithmic = false;  ///< How the slider moves.
};

/// A declared parameter with its present value.
struct Parameter {
  enum class Kind : int { number, integer, flag, choice, file, list };

  Kind kind = Kind::number;
  Number number;     ///< Key, unit and help of every kind. A flag's value is 0 or 1.
  std::string text;  ///< The value of a choice, file or list.
  Strings choices;
  bool live = false;  ///< Changes while the scene runs. Any other change restarts the scene.

  /// The value as it would be typed.
  std::string typed() const;
};

/// Declares parameters and gives their values. A bad setting is an InputError.
class Parameters {
 public:
  /// Of two settings of one key, the later counts.
  explicit Parameters(std::vector<Setting> settings) : settings_{std::move(settings)} {}

  double number(const Number& declared);
  /// A number that follows its slider while the scene runs. Keep the reference.
  const double& live_number(const Number& declared);
  int integer(const Number& declared);
  bool flag(const std::string& key, bool value, const std::string& help);
  /// The index of the chosen one. The first is the default.
  std::size_t choice(const std::string& key, const Strings& choices, const std::string& help);
  /// A flag, 0 or 1, that follows its box while the scene runs. Keep the reference.
  const double& live_flag(const std::string& key, bool value, const std::string& help);
  /// The name of the chosen one, which follows its menu likewise. The first is the default.
  const std::string& live_choice(const std::string& key, const Strings& choices,
                                 const std::string& help);
  /// The path of a file that exists, or "" if none was given.
  std::string file(const std::string& key, const std::string& help);
  /// The items of a list of texts, each with its own origin. It is empty unless it is set. Typed,
  /// it has a semicolon between items.
  std::vector<Setting> list(const std::string& key, const std::string& help);

  /// Refuses settings that nothing has declared.
  void check_all_used() const;
  /// Changes a declared parameter.
  void change(const Setting& setting);
  std::vector<Parameter> declared() const { return {declared_.begin(), declared_.end()}; }

 private:
  Parameter& declare(Parameter parameter);

  std::vector<Setting> settings_;
  std::deque<Parameter> declared_;  // A deque keeps live_number()'s references valid.
};

}  // namespace plab
