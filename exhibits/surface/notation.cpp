#include "exhibits/surface/notation.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {

RichText notation(std::string_view text, const std::optional<glm::vec4>& color) {
  return {{std::string(text), {.color = color}}};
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
