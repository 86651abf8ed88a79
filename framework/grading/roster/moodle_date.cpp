#include "grading/roster/moodle_date.hpp"

#include <fmt/format.h>
#include <unicode/dtfmtsym.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <regex>
#include <set>

#include "core/error.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

using DateSymbols = icu::DateFormatSymbols;

constexpr std::size_t longest_date_text = 300;

/// The text in lower case, with the digits of every script as ASCII digits.
icu::UnicodeString normalized_date_text(icu::UnicodeString text) {
  for (int i = 0; i < text.length(); ++i) {
    if (u_isdigit(text[i])) text.setCharAt(i, u'0' + u_charDigitValue(text[i]));
  }
  return text.foldCase();
}

/// The runs of letters and the runs of digits. Numbers lose their leading zeros.
Strings date_words(const icu::UnicodeString& text) {
  Strings words;
  int last_kind = 0;
  const icu::UnicodeString normal = normalized_date_text(text);
  for (int i = 0; i < normal.length(); i = normal.moveIndex32(i, 1)) {
    const UChar32 letter = normal.char32At(i);
    const bool is_letter = (U_GET_GC_MASK(letter) & (U_GC_L_MASK | U_GC_M_MASK)) != 0;
    const int kind = u_isdigit(letter) ? 1 : is_letter ? 2 : 0;
    if (kind != 0 && kind != last_kind) words.emplace_back();
    if (kind != 0 && words.back() == "0") words.back().clear();
    if (kind != 0) icu::UnicodeString{letter}.toUTF8String(words.back());
    last_kind = kind;
  }
  return words;
}

bool is_numeral(const std::string& word) {
  return word.find_first_not_of("0123456789") == std::string::npos;
}

/// A language's names for the parts of a date, each as a list of words.
struct DateNames {
  std::array<std::set<Strings>, 12> months;
  std::set<Strings> full_months;               ///< Those that are not abbreviations.
  std::array<std::set<Strings>, 7> weekdays;   ///< From Sunday.
  std::array<std::set<Strings>, 2> half_days;  ///< AM and PM.
};

void add_date_names(const icu::Locale& locale, DateNames& names) {
  UErrorCode status = U_ZERO_ERROR;
  const DateSymbols symbols{locale, status};  // For the Gregorian calendar.
  if (U_FAILURE(status)) return;
  int count = 0;
  for (const auto context : {DateSymbols::FORMAT, DateSymbols::STANDALONE}) {
    for (const auto width : {DateSymbols::WIDE, DateSymbols::ABBREVIATED}) {
      const icu::UnicodeString* months = symbols.getMonths(count, context, width);
      for (int i = 0; i < std::min(count, 12); ++i) {
        names.months[i].insert(date_words(months[i]));
        if (width == DateSymbols::WIDE) names.full_months.insert(date_words(months[i]));
        // Moodle's Basque format adds a genitive ending to the month.
        if (std::string_view{locale.getLanguage()} == "eu")
          names.months[i].insert(date_words(months[i] + u"ren"));
      }
      const icu::UnicodeString* days = symbols.getWeekdays(count, context, width);
      for (int i = 1; i < std::min(count, 8); ++i)
        names.weekdays[i - 1].insert(date_words(days[i]));
    }
  }
  const icu::UnicodeString* halves = symbols.getAmPmStrings(count);
  for (int i = 0; i < std::min(count, 2); ++i) names.half_days[i].insert(date_words(halves[i]));
}

/// The names of months in all languages.
struct MonthIndex {
  struct Entry {
    const DateNames* language;
    unsigned month;  ///< From 1.
    const Strings* words;
  };
  std::map<std::string, DateNames> languages;
  std::multimap<std::string, Entry> by_first_word;

  MonthIndex() {
    int count = 0;
    const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
    for (int i = 0; i < count; ++i) add_date_names(locales[i], languages[locales[i].getLanguage()]);
    // Moodle's Turkish has words of its own for these.
    languages["tr"].half_days[0].insert(date_words(u"Öğleden önce"));
    languages["tr"].half_days[1].insert(date_words(u"Öğleden sonra"));
    for (auto& [code, language] : languages) {
      language.half_days[0].insert({"am"});
      language.half_days[1].insert({"pm"});
      for (unsigned month = 1; month <= 12; ++month) {
        for (const Strings& words : language.months[month - 1]) {
          if (!std::all_of(words.begin(), words.end(), is_numeral))
            by_first_word.emplace(words[0], Entry{&language, month, &words});
        }
      }
    }
  }
};

/// A text that is split at its time of day.
struct DateParts {
  Strings words;        ///< All but the time of day.
  std::size_t time_at;  ///< How many of the words come before it.
  int hour, minute;
};

std::optional<DateParts> date_parts(const std::string& text) {
  static const std::regex time{R"((?:^|[^0-9.:])(\d\d?)[:.h](\d\d)(?::\d\d)?(?![0-9]|\.[0-9]))"};
  std::string normal;
  normalized_date_text(icu::UnicodeString::fromUTF8(text.substr(0, longest_date_text)))
      .toUTF8String(normal);
  std::smatch match;
  if (!std::regex_search(normal, match, time)) return std::nullopt;
  Strings words = date_words(icu::UnicodeString::fromUTF8(normal.substr(0, match.position(1))));
  const std::size_t time_at = words.size();
  const Strings after = date_words(icu::UnicodeString::fromUTF8(match.suffix().str()));
  words.insert(words.end(), after.begin(), after.end());
  return DateParts{words, time_at, std::stoi(match[1]), std::stoi(match[2])};
}

bool has_words_at(const Strings& words, std::size_t at, const Strings& wanted) {
  return !wanted.empty() && at <= words.size() && wanted.size() <= words.size() - at &&
         std::equal(wanted.begin(), wanted.end(), words.begin() + at);
}

/// The hour on the 24-hour clock. Nothing if an unknown word after the time could mean PM.
std::optional<int> hour_of_day(const DateParts& parts, const DateNames& language) {
  for (const int half : {0, 1}) {
    for (const Strings& marker : language.half_days[half]) {
      if (has_words_at(parts.words, parts.time_at, marker) ||
          has_words_at(parts.words, parts.time_at - marker.size(), marker))
        return parts.hour > 12 ? parts.hour : parts.hour % 12 + 12 * half;
    }
  }
  const Strings after{parts.words.begin() + parts.time_at, parts.words.end()};
  const std::set<Strings> neutral{{}, {"h"}, {"uhr"}, {"e", "tan"}};
  if (parts.hour > 12 || neutral.contains(after)) return parts.hour;
  return std::nullopt;
}

/// One way to read a date. The best is one whose weekday agrees, and then one with a longer name.
struct DateReading {
  std::pair<bool, std::size_t> fit;
  std::string text;  ///< Like "2027-03-01 23:59".
};

/// Reads the date on the assumption that the month's name starts at word `at`.
std::optional<DateReading> read_with_month(const DateParts& parts, std::size_t at,
                                           const MonthIndex::Entry& name) {
  if (!has_words_at(parts.words, at, *name.words)) return std::nullopt;
  Strings rest = parts.words;
  rest.erase(rest.begin() + at, rest.begin() + at + name.words->size());
  Strings numbers;
  std::copy_if(rest.begin(), rest.end(), std::back_inserter(numbers), is_numeral);
  if (numbers.size() != 2) return std::nullopt;
  if (numbers[0].size() == 4) std::swap(numbers[0], numbers[1]);
  const std::optional<int> hour = hour_of_day(parts, *name.language);
  // A year such as 1405 or 2570 belongs to another calendar.
  if (!hour || numbers[0].size() > 2 || numbers[1].size() != 4 || !numbers[1].starts_with("20"))
    return std::nullopt;

  const int year = std::stoi(numbers[1]), day = std::stoi(numbers[0]);
  const std::chrono::weekday weekday{
      std::chrono::sys_days{std::chrono::year{year} / std::chrono::month{name.month} / day}};
  bool weekday_agrees = false;
  for (const Strings& words : name.language->weekdays[weekday.c_encoding()]) {
    for (std::size_t i = 0; i < rest.size(); ++i) weekday_agrees |= has_words_at(rest, i, words);
  }
  // Many short words, such as "de" and "PM", abbreviate a month in some language.
  if (!weekday_agrees && !name.language->full_months.contains(*name.words)) return std::nullopt;
  return DateReading{
      {weekday_agrees, join(*name.words, "").size()},
      fmt::format("{}-{:02}-{:02} {:02}:{:02}", year, name.month, day, *hour, parts.minute)};
}

/// The date in ISO form, or nothing if the best readings differ. The same word can be different
/// months in two languages: "listopad" is November in Polish and October in Croatian.
std::optional<std::string> iso_date(const std::string& text) {
  const std::optional<DateParts> parts = date_parts(text);
  if (!parts) return std::nullopt;
  static const MonthIndex index;
  std::map<std::pair<bool, std::size_t>, std::set<std::string>> by_fit;
  for (std::size_t at = 0; at < parts->words.size(); ++at) {
    const auto [first, last] = index.by_first_word.equal_range(parts->words[at]);
    for (auto entry = first; entry != last; ++entry) {
      if (const auto reading = read_with_month(*parts, at, entry->second))
        by_fit[reading->fit].insert(reading->text);
    }
  }
  if (by_fit.empty() || by_fit.rbegin()->second.size() > 1) return std::nullopt;
  return *by_fit.rbegin()->second.begin();
}

}  // namespace

std::optional<Timestamp> moodle_date(const std::string& text, const std::string& zone) {
  try {
    return parse_timestamp(iso_date(text).value_or(text), zone);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool looks_like_date(const std::string& text) {
  const std::optional<DateParts> parts = date_parts(text);
  return parts &&
         std::any_of(parts->words.begin(), parts->words.end(),
                     [](const std::string& word) { return word.size() == 4 && is_numeral(word); });
}

}  // namespace plab
