#pragma once

#include <string>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits {

/// A <math> element, with numbers for the names in `values`. Its children are the places where a
/// line may break.
std::string mathml(const maths::Formula& formula, const maths::Parameters& values = {});

/// A <math> element that reads "a = 1, b = 2".
std::string mathml_of_values(const maths::Parameters& values);

}  // namespace vitrine::exhibits
