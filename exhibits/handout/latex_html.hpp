#pragma once

#include <string>
#include <string_view>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits {

/// A <math> element for LaTeX. Its children are the places where a line may break. Without
/// `spoken`, the LaTeX itself is its alternative text.
std::string math_html(std::string_view latex, bool displayed, std::string_view spoken = {});

/// A <math> element that reads "a = 1, b = 2".
std::string values_html(const maths::Parameters& values);

/// An author's text as the content of an element: words stay text, and formulas become MathML.
std::string text_html(std::string_view text);

}  // namespace vitrine::exhibits
