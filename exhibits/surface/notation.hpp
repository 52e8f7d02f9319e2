#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/text/rich_text.hpp"

namespace vitrine::exhibits {

/// Words, with LaTeX between dollar signs.
RichText notation(std::string_view text, const std::optional<glm::vec4>& color = {});

RichText notation(std::span<const maths::FormulaRun> formula, float scale = 1);

/// Three digits, and 0 for what is only rounding error beside `scale`.
std::string figure(double value, double scale = 1);

}  // namespace vitrine::exhibits
