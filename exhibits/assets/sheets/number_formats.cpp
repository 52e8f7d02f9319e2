#include "exhibits/assets/sheets/number_formats.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/numbers.hpp"

namespace vitrine::exhibits {
namespace {

/// One section of a format. Each character of `codes` stands for the one at its place in `text`.
struct FormatSection {
  std::string codes;  // in lower case, and `literal` for a character that is shown as it is
  std::string text;
};

constexpr char literal = '\'';
constexpr std::size_t absent = std::string::npos;

std::vector<FormatSection> sections_of(std::string_view format) {
  std::vector<FormatSection> sections(1);
  const auto add_literal = [&](std::string_view text) {
    sections.back().codes.append(text.size(), literal);
    sections.back().text += text;
  };
  for (std::size_t at = 0; at < format.size(); ++at) {
    const char code = format[at];
    if (code == ';') {
      sections.emplace_back();
    } else if (code == '"' || code == '[') {
      const std::size_t end = std::min(format.find(code == '"' ? '"' : ']', at + 1), format.size());
      const std::string_view inside = format.substr(at + 1, end - at - 1);
      if (code == '"') {
        add_literal(inside);
      } else if (inside.starts_with('$')) {  // a currency, and then a country
        add_literal(inside.substr(1, inside.find('-') - 1));
      }
      at = end;
    } else if (code == '\\') {
      add_literal(format.substr(++at, 1));
    } else if (code == '_' || code == '*') {
      ++at;  // padding
    } else {
      sections.back().codes += config::lower_case(format.substr(at, 1));
      sections.back().text += code;
    }
  }
  return sections;
}

std::string as_typed_number(double value) {
  return fmt::format("{:.15g}", value);
}

std::string name_or_number(unsigned number, std::string_view name, std::size_t letters) {
  return letters <= 2 ? fmt::format("{:0{}}", number, letters)
                      : std::string(name.substr(0, letters == 3 ? 3 : absent));
}

std::string displayed_date(double days, const FormatSection& format) {
  constexpr auto months = std::to_array<std::string_view>(
      {"January", "February", "March", "April", "May", "June", "July", "August", "September",
       "October", "November", "December"});
  constexpr auto weekdays = std::to_array<std::string_view>(
      {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"});
  using std::chrono::sys_days;
  const auto moment = sys_days(std::chrono::year(1899) / 12 / 30) +
                      std::chrono::seconds(std::llround(days * 86'400));
  const sys_days day = floor<std::chrono::days>(moment);
  const std::chrono::year_month_day date(day);
  const std::chrono::hh_mm_ss time(moment - day);
  const std::string& codes = format.codes;
  const std::size_t half_day = codes.find("am/pm");
  std::string shown;
  char previous = 0;
  for (std::size_t at = 0, count = 0; at < codes.size(); at += count) {
    const char code = codes[at];
    count = std::min(codes.find_first_not_of(code, at), codes.size()) - at;
    const std::size_t next = codes.find_first_of("ymdhs", at + count);
    const auto hours = time.hours().count();
    if (at == half_day) {
      shown += hours < 12 ? "AM" : "PM";
      count = 5;
    } else if (code == 'y') {
      shown += fmt::format("{:04}", static_cast<int>(date.year())).substr(count > 2 ? 0 : 2);
    } else if (code == 'm' && (previous == 'h' || (next != absent && codes[next] == 's'))) {
      shown += fmt::format("{:0{}}", time.minutes().count(), count);
    } else if (code == 'm') {
      const auto month = static_cast<unsigned>(date.month());
      shown += name_or_number(month, months.at(month - 1), count);
    } else if (code == 'd') {
      shown += name_or_number(static_cast<unsigned>(date.day()),
                              weekdays.at(std::chrono::weekday(day).c_encoding()), count);
    } else if (code == 'h') {
      shown += fmt::format("{:0{}}", half_day == absent ? hours : (hours + 11) % 12 + 1, count);
    } else if (code == 's') {
      shown += fmt::format("{:0{}}", time.seconds().count(), count);
    } else {
      shown += format.text.substr(at, count);
      continue;
    }
    previous = code;
  }
  return shown;
}

// "# ?/?" takes the nearest fraction with one digit below the line, and "# ?/8" takes eighths.
std::string displayed_fraction(double value, const FormatSection& format, std::size_t slash) {
  const std::size_t end =
      std::min(format.codes.find_first_not_of("0123456789#?", slash + 1), format.codes.size());
  const std::string digits =
      format.codes.substr(slash + 1, std::min<std::size_t>(end - slash - 1, 3));
  const double whole = std::floor(value);
  const double part = value - whole;
  const auto miss = [&](double below) { return std::abs(std::round(part * below) / below - part); };
  double below = config::parse_number(digits).value_or(0);
  if (below < 1) {
    below = 1;
    for (int each = 2; each < (digits.size() < 2 ? 10 : 100); ++each) {
      below = miss(each) < miss(below) - 1e-12 ? each : below;
    }
  }
  const double above = std::round(part * below);
  const std::string shown =
      above == 0 || above == below
          ? as_typed_number(std::round(value))
          : fmt::format("{}{}/{}", whole == 0 ? "" : as_typed_number(whole) + ' ', above, below);
  return format.text.substr(0, format.codes.find_first_of("0#?")) + shown + format.text.substr(end);
}

std::string displayed_decimal(double value, const FormatSection& format) {
  const std::string& codes = format.codes;
  const auto is_digit = [](char code) { return code == '0' || code == '#' || code == '?'; };
  const std::size_t point = std::min(codes.find('.'), codes.size());
  const auto places = std::ranges::count_if(codes.substr(point), is_digit);
  // A half is rounded up, though 1.005 is kept as a hair less.
  const double scaled = value * (codes.find('%') == absent ? 1 : 100) * (1 + 4e-16);
  std::string whole = fmt::format("{:.{}f}", scaled, places);
  std::string fraction = whole.substr(whole.size() - places);
  whole.erase(std::min(whole.find('.'), whole.size()));
  whole.erase(0, whole.find_first_not_of('0'));
  fraction.erase(fraction.find_last_not_of('0') + 1);
  const bool has_thousands = codes.substr(0, point).find(",#") != absent;
  const std::size_t first_digit = std::min(codes.find_first_of("0#?"), point);
  std::string shown;  // backwards, as far as the point
  int digits = 0;
  const auto put_digit = [&] {
    shown += has_thousands && digits > 0 && digits % 3 == 0 ? "," : "";
    shown += digits < std::ssize(whole) ? whole[whole.size() - 1 - digits] : '0';
    ++digits;
  };
  for (std::size_t at = point + 1; at-- > 0;) {
    const char code = at < point ? codes[at] : ',';
    if (code == '0' || (is_digit(code) && digits < std::ssize(whole))) {
      put_digit();
    } else if (!is_digit(code) && code != ',') {
      shown += format.text[at];
    }
    while (at == first_digit && digits < std::ssize(whole)) {
      put_digit();
    }
  }
  std::ranges::reverse(shown);
  for (std::size_t at = point, place = 0; at < codes.size(); ++at) {
    if (!is_digit(codes[at])) {
      shown += format.text[at];
    } else if (place < fraction.size() || codes[at] == '0') {
      shown += place < fraction.size() ? fraction[place++] : '0';
    }
  }
  return shown;
}

}  // namespace

std::string displayed_number(double value, std::string_view format, bool counts_from_1904) {
  constexpr std::size_t longest_format = 255;
  const std::vector<FormatSection> sections = sections_of(format.substr(0, longest_format));
  const std::size_t wanted = value < 0 ? 1 : value == 0 ? 2 : 0;
  const FormatSection& section = sections[wanted < sections.size() ? wanted : 0];
  const std::string sign = value < 0 && sections.size() < 2 ? "-" : "";
  const std::string& codes = section.codes;
  const auto has = [&](std::string_view part) { return codes.find(part) != absent; };
  const bool has_condition = format.find("[<") != absent || format.find("[>") != absent;
  if (has_condition || has("e+") || has("e-") || std::abs(value) >= 1e15) {
    return as_typed_number(value);
  }
  if (const std::size_t general = codes.find("general"); general != absent) {
    return sign + std::string(section.text).replace(general, 7, as_typed_number(std::abs(value)));
  }
  if (const std::string& first = sections[0].codes;
      first.find_first_of("ymdhs") != absent && first.find("general") == absent) {
    // Excel takes 1900 for a leap year, and LibreOffice counts backwards to earlier dates.
    const double days = value + (counts_from_1904 ? 1462 : value >= 1 && value < 60 ? 1 : 0);
    return days > -690'000 && days < 2'900'000 ? displayed_date(days, sections[0])
                                               : as_typed_number(value);
  }
  if (codes.find_first_of("0#?") == absent) {
    return as_typed_number(value);
  }
  return sign + (has("?/") || has("#/")
                     ? displayed_fraction(std::abs(value), section, codes.find('/'))
                     : displayed_decimal(std::abs(value), section));
}

std::string_view built_in_number_format(int id) {
  constexpr auto formats = std::to_array<std::pair<int, std::string_view>>({{1, "0"},
                                                                            {2, "0.00"},
                                                                            {3, "#,##0"},
                                                                            {4, "#,##0.00"},
                                                                            {9, "0%"},
                                                                            {10, "0.00%"},
                                                                            {12, "# ?/?"},
                                                                            {13, R"(# ??/??)"},
                                                                            {14, "yyyy-mm-dd"},
                                                                            {15, "d-mmm-yy"},
                                                                            {16, "d-mmm"},
                                                                            {17, "mmm-yy"},
                                                                            {18, "h:mm AM/PM"},
                                                                            {19, "h:mm:ss AM/PM"},
                                                                            {20, "h:mm"},
                                                                            {21, "h:mm:ss"},
                                                                            {22, "yyyy-mm-dd h:mm"},
                                                                            {37, "#,##0"},
                                                                            {38, "#,##0"},
                                                                            {39, "#,##0.00"},
                                                                            {40, "#,##0.00"},
                                                                            {45, "mm:ss"}});
  const auto* const found =
      std::ranges::find(formats, id, &std::pair<int, std::string_view>::first);
  const bool is_asian_date = (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
  return found != formats.end() ? found->second : is_asian_date ? "yyyy-mm-dd" : "General";
}

}  // namespace vitrine::exhibits
