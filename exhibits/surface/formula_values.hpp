#pragma once

#include <optional>

#include "config/table.hpp"
#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/region.hpp"

// Mathematics in an exhibition file. Each gives nothing for an absent value, and reports a bad one.
namespace vitrine::exhibits {

/// Text, or a list of texts for the coordinates of a curve or a parametric surface.
std::optional<maths::Formula> read_formula(const config::Value& value,
                                           const maths::Parameters& declared,
                                           config::Diagnostics& diagnostics);

/// A number, or text such as '2pi'.
std::optional<double> read_quantity(const config::Value& value, config::Diagnostics& diagnostics);

std::optional<maths::Range> read_range(const config::Value& value,
                                       config::Diagnostics& diagnostics);

/// Reports a fault of the formula that was read from `value`, at the character that it names.
void report_formula_error(const config::Value& value, const maths::FormulaError& error,
                          config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
