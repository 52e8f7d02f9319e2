#include "exhibits/surface/notation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vitrine::exhibits {
namespace {

bool is_latin_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool starts_greek_letter(char byte) {
  return byte == '\xCE' || byte == '\xCF';
}

/// A power within a power comes as "^2", because a run is raised only once.
std::string with_raised_digits(std::string_view text) {
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t end =
        text[i] == '^' ? std::min(text.find_first_not_of("0123456789", i + 1), text.size()) : 0;
    if (end <= i + 1 || text.substr(end).starts_with('.')) {
      result += text[i];
      continue;
    }
    while (i + 1 < end) {
      result += raised.at(text[++i] - '0');
    }
  }
  return result;
}

}  // namespace

RichText notation(std::string_view text, const std::optional<glm::vec4>& color) {
  RichText runs;
  TextStyle style{.color = color};
  for (const char byte : text) {
    const bool in_maths = style.face == Typeface::serif;
    if (byte == '$') {
      style = {.face = in_maths ? Typeface::sans : Typeface::serif, .color = color};
      continue;
    }
    if (in_maths && byte == '_') {
      style.baseline = Baseline::lowered;
      continue;
    }
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
      style.italic = in_maths && (is_latin_letter(byte) || starts_greek_letter(byte));
      if (!style.italic && (byte < '0' || byte > '9')) {
        style.baseline = Baseline::normal;
      }
    }
    if (runs.empty() || runs.back().style.face != style.face ||
        runs.back().style.italic != style.italic || runs.back().style.baseline != style.baseline) {
      runs.push_back({"", style});
    }
    runs.back().text.push_back(byte);
  }
  return runs;
}

RichText notation(std::span<const maths::FormulaRun> formula, float scale) {
  using Level = maths::FormulaRun::Level;
  RichText runs;
  for (const maths::FormulaRun& run : formula) {
    const Baseline baseline = run.level == Level::raised    ? Baseline::raised
                              : run.level == Level::lowered ? Baseline::lowered
                                                            : Baseline::normal;
    runs.push_back(
        {with_raised_digits(run.text),
         {.face = Typeface::serif, .italic = run.italic, .baseline = baseline, .scale = scale}});
  }
  return runs;
}

std::string figure(double value, double scale) {
  return maths::display_number(std::abs(value) < 1e-9 * scale ? 0 : value);
}

std::string figures(const glm::dvec3& vector, int count, double scale) {
  std::string text = "(";
  for (int axis = 0; axis < count; ++axis) {
    text.append(figure(vector[axis], scale)).append(axis + 1 < count ? ",\u00A0" : ")");
  }
  return text;
}

}  // namespace vitrine::exhibits
