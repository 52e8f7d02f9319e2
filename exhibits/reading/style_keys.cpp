#include "exhibits/reading/style_keys.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/text/house_font.hpp"

namespace vitrine::exhibits {
namespace {

std::optional<std::uint32_t> read_color(const config::Value& value) {
  const std::optional<std::string> text = value.text();
  if (!text) {
    return std::nullopt;
  }
  std::string digits(config::trimmed(*text));
  digits.erase(0, digits.starts_with('#') ? 1 : 0);
  if (digits.size() == 3) {
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  }
  std::uint32_t rgb = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
    value.error(fmt::format(R"("{}" is not a colour; write one as "#8c3b34")", *text));
    return std::nullopt;
  }
  return rgb;
}

std::filesystem::path existing_file(const config::Value& key, config::Severity missing) {
  const NamedFile file = find_named_file(key, missing);
  return file.problem.empty() ? file.path : std::filesystem::path();
}

}  // namespace

HouseStyle read_house_style(const config::Table& style, config::Severity missing,
                            CheckedFonts& fonts) {
  HouseStyle house{.logo = existing_file(style["logo"], missing),
                   .logo_place = style["logo"].place(),
                   .font_place = style["font"].place(),
                   .accent = read_color(style["accent"]),
                   .wall_color = read_wall_color(style),
                   .frame = read_frame_style(style, {})};
  if (const std::string font = read_words(style["font"]); names_font_file(font)) {
    house.font_file = existing_file(style["font"], config::Severity::warning);
    house.font = config::utf8(house.font_file);
  } else {
    house.font = font;
  }
  if (const auto& problem = fonts.of(house.font).problem) {
    style["font"].warning(*problem);
    house.font.clear();
  }
  return house;
}

FrameStyle read_frame_style(const config::Table& table, const FrameStyle& otherwise) {
  const std::vector<std::string> names{"none", "black", "white", "oak", "walnut", "gilt"};
  FrameStyle style = otherwise;
  if (const auto name = table["frame"].choice(names)) {
    style.moulding = static_cast<Moulding>(std::ranges::find(names, *name) - names.begin());
  }
  style.mount = static_cast<float>(table["mount"].length({0, 0.5}).value_or(style.mount));
  return style;
}

std::optional<std::uint32_t> read_wall_color(const config::Table& table) {
  return read_color(table["wall_colour"] ? table["wall_colour"] : table["wall_color"]);
}

}  // namespace vitrine::exhibits
