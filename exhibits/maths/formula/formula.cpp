#include "exhibits/maths/formula/formula.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/formula/compiler.hpp"

namespace vitrine::exhibits::maths {
namespace {

double as_displayed(double value) {
  const std::string text = fmt::format("{:.{}e}", value, std::abs(value) < 1000 ? 2 : 5);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

Formula::Formula(std::string_view text, const Parameters& declared)
    : syntax_(std::make_shared<const Syntax>(parse(text, declared))) {}

Formula::Formula(std::string_view text, const Parameters& declared, const Reading& reading)
    : syntax_(std::make_shared<const Syntax>(parse(text, declared, reading))) {}

const std::string& Formula::text() const {
  return syntax_->text;
}

std::string Formula::read_as() const {
  return write_out(*syntax_, Notation::plain).front().text;
}

std::vector<std::string> Formula::names() const {
  std::vector<std::string> names;
  for (const Statement& statement : syntax_->statements) {
    for (const Term& side : statement.sides) {
      collect_names(side, names);
    }
  }
  return names;
}

Syntax Formula::with_values(const Parameters& values) const {
  Syntax tidied = *syntax_;
  if (values.empty()) {
    return tidied;
  }
  // Rounded first, so that 0.9999 is dropped as the 1 that it would be shown as.
  Parameters rounded = values;
  for (auto& [name, value] : rounded) {
    value = as_displayed(value);
  }
  for (Statement& statement : tidied.statements) {
    for (Term& side : statement.sides) {
      side = substituted(side, rounded);
    }
  }
  return tidied;
}

std::vector<FormulaRun> Formula::display(const Parameters& values) const {
  return write_out(with_values(values), Notation::typeset);
}

double Formula::evaluate(const Parameters& values) const {
  const Statement& first = syntax_->statements.front();
  const bool gives_z = first.is_equation() && first.sides[0].is_name("z");
  if (syntax_->statements.size() > 1) {
    throw FormulaError("a list has no single value; give one expression, with a point in decimals",
                       syntax_->statements[1].sides[0].position);
  }
  if (!first.relations.empty() && !gives_z) {
    throw FormulaError("an equation or inequality has no value; give one side of it",
                       first.sides[1].position);
  }
  TapeBuilder builder;
  const double value = *builder.constant_at(compile(builder, first.sides.back(), {values}));
  return std::isfinite(value) ? value : no_value;
}

double read_constant(std::string_view text, const Parameters& values) {
  const double value = Formula(text, values).evaluate(values);
  if (std::isnan(value)) {
    throw FormulaError("this has no finite value; give a number such as 2 or 2pi", 1);
  }
  return value;
}

std::string display_number(double value, int digits) {
  if (std::isnan(value)) {
    return "undefined";
  }
  const double size = std::abs(value);
  std::string text = "∞";
  if (std::isfinite(value)) {
    const bool whole = size >= std::pow(10, digits) - 0.5 && size < 1e9;
    text = whole ? fmt::format("{:.0f}", size) : fmt::format("{:.{}g}", size, digits);
  }
  if (const std::size_t mark = text.find('e'); mark != std::string::npos) {
    const int exponent = std::stoi(text.substr(mark + 1));
    text =
        fmt::format("{}e{}{}", text.substr(0, mark), exponent < 0 ? "−" : "", std::abs(exponent));
  }
  return value < 0 ? "−" + text : text;
}

}  // namespace vitrine::exhibits::maths
