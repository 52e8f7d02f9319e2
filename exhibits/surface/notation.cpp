#include "exhibits/surface/notation.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {

RichText notation(std::string_view text, const std::optional<glm::vec4>& color) {
  constexpr std::string_view letters_and_digits =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  std::string latex;
  bool in_formula = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    latex += text[at];
    in_formula = in_formula != (text[at] == '$');
    if (in_formula && text[at] == '_') {
      const std::size_t end =
          std::min(text.find_first_not_of(letters_and_digits, at + 1), text.size());
      if (end > at + 2) {
        latex.append("{").append(text.substr(at + 1, end - at - 1)).append("}");
        at = end - 1;
      }
    }
  }
  return {{std::move(latex), {.color = color}}};
}

RichText notation(std::span<const maths::FormulaRun> formula, float scale) {
  using Level = maths::FormulaRun::Level;
  std::string latex;
  Level level = Level::baseline;
  for (const maths::FormulaRun& run : formula) {
    if (run.level != level) {
      latex += level == Level::baseline ? "" : "}";
      latex += run.level == Level::raised ? "^{" : run.level == Level::lowered ? "_{" : "";
      level = run.level;
    }
    const bool has_name = !run.italic && std::ranges::any_of(run.text, [](char byte) {
      return byte >= 'a' && byte <= 'z';
    });
    latex += has_name ? "\\mathrm{" + run.text + "}" : run.text;
  }
  latex += level == Level::baseline ? "" : "}";
  return {{"\\(" + latex + "\\)", {.scale = scale}}};
}

std::string figure(double value, double scale) {
  return maths::display_number(std::abs(value) < 1e-9 * scale ? 0 : value);
}

}  // namespace vitrine::exhibits
