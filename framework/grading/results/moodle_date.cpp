#include "grading/results/moodle_date.hpp"

#include <fmt/format.h>

#include <array>
#include <regex>

#include "core/error.hpp"
#include "core/text.hpp"

namespace plab {

std::optional<Moment> moodle_date(const std::string& text, const std::string& zone) {
  constexpr std::array months{" january januar janvier enero gennaio janeiro januari ",
                              " february februar février febrero febbraio fevereiro februari ",
                              " march märz mars marzo março maart ",
                              " april avril abril aprile ",
                              " may mai mayo maggio maio mei ",
                              " june juni juin junio giugno junho ",
                              " july juli juillet julio luglio julho ",
                              " august août agosto augustus ",
                              " september septembre septiembre settembre setembro ",
                              " october oktober octobre octubre ottobre outubro ",
                              " november novembre noviembre novembro ",
                              " december dezember décembre diciembre dicembre dezembro "};
  static const std::regex pattern{
      R"((?:[^0-9]*, |[^0-9 ]* )?(?:(\d\d?)\.? (?:de )?([^ ,0-9]+)|([^ ,0-9]+) (\d\d?),) (?:de )?)"
      R"((\d{4}),? (?:[^0-9]+ )?(\d\d?):(\d\d)(?: ?([ap])m)?)"};
  const std::string words = lower_case(text.substr(0, 200));
  try {
    std::smatch match;
    if (!std::regex_match(words, match, pattern)) return parse_moment(text, zone);
    const std::string month = match[match[2].matched ? 2 : 3];
    int hour = std::stoi(match[6]);
    if (match[8].matched) hour = hour % 12 + (match[8] == "p" ? 12 : 0);
    for (std::size_t i = 0; i < months.size(); ++i) {
      if (!contains(months[i], " " + month + " ")) continue;
      return parse_moment(
          fmt::format("{}-{:02}-{:02} {:02}:{}", match[5].str(), i + 1,
                      std::stoi(match[match[1].matched ? 1 : 4]), hour, match[7].str()),
          zone);
    }
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace plab
