#include "grading/roster/moodle_date.hpp"

#include <fmt/format.h>
#include <unicode/dtfmtsym.h>
#include <unicode/regex.h>
#include <unicode/smpdtfmt.h>
#include <unicode/uchar.h>

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "core/error.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

using icu::UnicodeString;

constexpr std::size_t max_date_bytes = 300;

/// Moodle's language packs and ICU punctuate dates differently.
UnicodeString without_punctuation(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const std::unique_ptr<icu::RegexPattern> gaps{
      icu::RegexPattern::compile(u"[\\s.,،()]+", 0, status)};
  const std::unique_ptr<icu::RegexMatcher> matcher{gaps->matcher(text, status)};
  return matcher->replaceAll(u" ", status).trim();
}

/// A text in lower case that is split at its time of day.
struct DateAndTime {
  UnicodeString before, after;
  int hour = 0, minute = 0;
};

/// Nothing unless the text has a time of day and a year.
std::optional<DateAndTime> split_at_time(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString whole = UnicodeString::fromUTF8(text.substr(0, max_date_bytes)).foldCase();
  for (int i = 0; i < whole.length(); ++i) {
    if (u_isdigit(whole[i])) whole.setCharAt(i, u'0' + u_charDigitValue(whole[i]));
  }
  icu::RegexMatcher time{uR"((?<![0-9.:])([0-9]{1,2})[:.h]([0-9]{2})(:[0-9]{2})?(?!\.?[0-9]))",
                         whole, 0, status};
  if (!time.find()) return std::nullopt;
  const auto number = [&](int group) {
    std::string digits;
    return std::stoi(time.group(group, status).toUTF8String(digits));
  };
  DateAndTime parts{without_punctuation({whole, 0, time.start(status)}),
                    without_punctuation({whole, time.end(status)}), number(1), number(2)};
  const UnicodeString date = parts.before + u" " + parts.after;
  icu::RegexMatcher year{u"(?<![0-9])[0-9]{4}(?![0-9])", date, 0, status};
  return year.find() ? std::optional{parts} : std::nullopt;
}

/// One of ICU's locales, with the orders in which a date may be written in it.
struct DateLanguage {
  std::unique_ptr<icu::SimpleDateFormat> format;
  std::vector<UnicodeString> patterns{u"d MMMM y", u"d LLLL y", u"MMMM d y", u"y MMMM d"};

  explicit DateLanguage(icu::Locale locale) {
    UErrorCode status = U_ZERO_ERROR;
    locale.setKeywordValue("calendar", "gregorian", status);
    locale.setKeywordValue("numbers", "latn", status);
    format.reset(static_cast<icu::SimpleDateFormat*>(
        icu::DateFormat::createDateInstance(icu::DateFormat::kLong, locale)));
    format->setTimeZone(*icu::TimeZone::getGMT());
    format->setCalendarLenient(false);
    format->setBooleanAttribute(UDAT_PARSE_ALLOW_NUMERIC, false, status);
    UnicodeString own_pattern;
    patterns.push_back(without_punctuation(format->toPattern(own_pattern)));
    // Moodle's Basque has other endings than ICU's.
    if (std::string_view{locale.getLanguage()} == "eu")
      patterns.emplace_back(u"y 'e ko' MMMM'ren' d");
  }

  /// A field of a time, such as "EEEE" for the weekday or "a" for AM or PM, in lower case.
  UnicodeString field(const char16_t* pattern, UDate time) const {
    format->applyPattern(pattern);
    UnicodeString text;
    return without_punctuation(format->format(time, text)).foldCase();
  }
};

std::vector<DateLanguage> load_languages() {
  int count = 0;
  const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
  return {locales, locales + count};
}

/// One way to read a date.
struct DateReading {
  UDate midnight;  ///< In UTC.
  const DateLanguage* language;
};

/// The readings that include all the text's numbers. If some also match its weekday, only those
/// count: "listopad" is November in Polish and October in Croatian.
std::vector<DateReading> read_date(const UnicodeString& text) {
  static const std::vector<DateLanguage> languages = load_languages();
  UErrorCode status = U_ZERO_ERROR;
  // The month must be a word, between the two numbers or before them, since 02/03 is ambiguous.
  const UnicodeString all_numbers =
      uR"(([^0-9 ]+ )?([0-9].*\p{L}.*[0-9]|(?<=[^0-9] )[0-9]+ [0-9]{4}(?!.*[0-9])))";
  icu::RegexMatcher numbers{all_numbers, text, 0, status};
  if (!numbers.find()) return {};
  std::vector<DateReading> all, with_weekday;
  for (const DateLanguage& language : languages) {
    for (const UnicodeString& pattern : language.patterns) {
      language.format->applyPattern(pattern);
      icu::ParsePosition position{numbers.start(pattern.startsWith(u'M') ? 0 : 2, status)};
      const UDate date = language.format->parse(text, position);
      if (position.getIndex() < numbers.end(status)) continue;
      all.push_back({date, &language});
      for (const char16_t* weekday : {u"EEEE", u"EEE"}) {
        if ((u" " + text).indexOf(u" " + language.field(weekday, date) + u" ") >= 0)
          with_weekday.push_back(all.back());
      }
    }
  }
  return with_weekday.empty() ? all : with_weekday;
}

/// The hour on the 24-hour clock. Nothing if an unknown word after the time could mean PM.
std::optional<int> hour_of_day(const DateAndTime& parts, const DateLanguage& language) {
  if (parts.hour > 12) return parts.hour;
  for (const int half : {0, 12}) {
    const UDate time = 3.6e6 * half;
    // Moodle uses the English markers in many languages, and has words of its own in Turkish.
    for (const UnicodeString& marker :
         {language.field(u"a", time), language.field(u"aaaa", time),
          UnicodeString{half == 0 ? u"am" : u"pm"},
          UnicodeString{half == 0 ? u"öğleden önce" : u"öğleden sonra"}}) {
      if ((parts.after + u" ").startsWith(marker + u" ") || parts.before.endsWith(u" " + marker))
        return parts.hour % 12 + half;
    }
  }
  const std::set<UnicodeString> neutral{u"", u"h", u"uhr", u"e tan"};
  return neutral.contains(parts.after) ? std::optional{parts.hour} : std::nullopt;
}

/// The text as "2027-03-01 23:59". Nothing if it has no reading, or readings that differ.
std::optional<std::string> iso_time(const DateAndTime& parts) {
  // Trying every locale takes a while, and a class hands in on few different days.
  static std::mutex mutex;
  static std::map<UnicodeString, std::vector<DateReading>> known;
  const std::scoped_lock lock{mutex};
  const auto [entry, is_new] = known.try_emplace(parts.before + u" " + parts.after);
  if (is_new) entry->second = read_date(entry->first);
  std::set<std::string> times;
  for (const auto& [midnight, language] : entry->second) {
    const std::string date = format_timestamp(static_cast<Timestamp>(midnight / 1000));
    const std::optional<int> hour = hour_of_day(parts, *language);
    // A year such as 1405 or 2570 belongs to another calendar.
    if (hour && date.starts_with("20"))
      times.insert(fmt::format("{:.10} {:02}:{:02}", date, *hour, parts.minute));
  }
  return times.size() == 1 ? std::optional{*times.begin()} : std::nullopt;
}

}  // namespace

std::optional<Timestamp> moodle_date(const std::string& text, const std::string& zone) try {
  const std::optional<DateAndTime> parts = split_at_time(text);
  return parse_timestamp(parts ? iso_time(*parts).value_or(text) : text, zone);
} catch (const InputError&) {
  return std::nullopt;
}

bool looks_like_date(const std::string& text) {
  return split_at_time(text).has_value();
}

}  // namespace plab
