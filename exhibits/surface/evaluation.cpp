#include "exhibits/surface/evaluation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/numbers.hpp"
#include "exhibits/base/state.hpp"
#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits {
namespace {

std::string explain(const maths::FormulaError& error, std::string_view text) {
  constexpr std::size_t longest_shown = 80;
  const std::string name =
      text.size() > longest_shown ? "the formula" : fmt::format("\"{}\"", text);
  return fmt::format("at character {} of {}: {}", error.position(), name, error.what());
}

}  // namespace

double typed_number(std::string_view text) {
  if (const std::optional<double> number = config::parse_number(text)) {
    return *number;
  }
  try {
    return maths::read_constant(text);
  } catch (const maths::FormulaError& error) {
    throw CommandError(explain(error, text));
  }
}

nlohmann::json evaluation_of(std::span<const std::string> words) {
  maths::Parameters values;
  for (const std::string_view assignment : words.subspan(1)) {
    const std::size_t equals = assignment.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      throw CommandError(fmt::format(
          "\"{}\" is not NAME=VALUE; put the formula in quotes, as in eval \"2x + y\" x=1 y=2",
          assignment));
    }
    values[std::string(assignment.substr(0, equals))] = typed_number(assignment.substr(equals + 1));
  }
  try {
    const maths::Formula formula(words[0], values);
    // JSON has no NaN and no infinity: both are written as null.
    return {{"value", formula.evaluate(values)}, {"read_as", formula.read_as()}};
  } catch (const maths::FormulaError& error) {
    throw CommandError(explain(error, words[0]));
  }
}

}  // namespace vitrine::exhibits
