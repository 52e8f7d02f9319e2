#include "exhibits/surface/formula_values.hpp"

#include <cmath>

#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view coordinate_separator = ", ";

config::SourcePlace place_of_character(const config::Value& value, std::size_t position) {
  const std::vector<config::Value> items = value.list();
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::string text = items[i].formula().value_or("");
    for (std::size_t byte = 0; byte < text.size(); ++byte) {
      const bool starts_character = (static_cast<unsigned char>(text[byte]) & 0xC0U) != 0x80U;
      if (starts_character && position-- <= 1) {
        return items[i].place_in_text(byte);
      }
    }
    if (i + 1 == items.size() || position <= coordinate_separator.size()) {
      return items[i].place_in_text(text.size());
    }
    position -= coordinate_separator.size();
  }
  return value.place();
}

}  // namespace

std::optional<maths::Formula> read_formula(const config::Value& value,
                                           const maths::Parameters& declared,
                                           config::Diagnostics& diagnostics) {
  if (!value) {
    return std::nullopt;
  }
  std::string joined;
  for (const config::Value& item : value.list()) {
    const std::optional<std::string> text = item.formula();
    if (!text) {
      return std::nullopt;
    }
    joined.append(joined.empty() ? "" : coordinate_separator).append(*text);
  }
  try {
    return maths::Formula(joined, declared);
  } catch (const maths::FormulaError& error) {
    report_formula_error(value, error, diagnostics);
    return std::nullopt;
  }
}

std::optional<double> read_quantity(const config::Value& value, config::Diagnostics& diagnostics) {
  if (!value.is_text()) {
    return value.number({-largest_quantity, largest_quantity});
  }
  try {
    const std::optional<std::string> text = value.formula();
    const std::optional<double> quantity =
        text ? std::optional(maths::read_constant(*text)) : std::nullopt;
    if (!quantity || std::abs(*quantity) <= largest_quantity) {
      return quantity;
    }
    value.error("this is too large to draw; keep within 1e15 of zero");
  } catch (const maths::FormulaError& error) {
    report_formula_error(value, error, diagnostics);
  }
  return std::nullopt;
}

std::optional<maths::Range> read_range(const config::Value& value,
                                       config::Diagnostics& diagnostics) {
  if (!value) {
    return std::nullopt;
  }
  const std::vector<config::Value> ends = value.list();
  if (ends.size() != 2) {
    value.error("a range has two ends; write it as [-2, 2] or [0, '2pi']");
    return std::nullopt;
  }
  const std::optional<double> min = read_quantity(ends[0], diagnostics);
  const std::optional<double> max = read_quantity(ends[1], diagnostics);
  if (!min || !max) {
    return std::nullopt;
  }
  if (*min >= *max) {
    value.error("this range is empty; put the lesser end first, as in [-2, 2]");
    return std::nullopt;
  }
  return maths::Range{*min, *max};
}

void report_formula_error(const config::Value& value, const maths::FormulaError& error,
                          config::Diagnostics& diagnostics) {
  diagnostics.error(place_of_character(value, error.position()), error.what());
}

}  // namespace vitrine::exhibits
