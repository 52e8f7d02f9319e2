#include "packaging/compat/exhibits/handout/mathml.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/handout/html.hpp"
#include "exhibits/maths/formula/binding.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits {
namespace {

using maths::Binding;
using maths::Term;

constexpr std::string_view invisible_times = "<mo>&#x2062;</mo>";
constexpr std::string_view applied_to = "<mo>&#x2061;</mo>";
constexpr std::string_view line_break = R"(<mspace linebreak="newline"></mspace>)";
constexpr std::string_view thin_space = R"(<mspace width="0.17em"></mspace>)";

std::string tagged(std::string_view tag, std::string_view content) {
  return fmt::format("<{0}>{1}</{0}>", tag, content);
}

// A bracket that may stretch is set wide in some fonts, so it does only where it must.
std::string fenced(std::string_view content, std::string_view open = "(",
                   std::string_view close = ")") {
  const bool is_tall = content.find("<mfrac>") != std::string_view::npos ||
                       content.find("<msqrt>") != std::string_view::npos;
  return fmt::format(
      R"(<mrow><mo form="prefix" stretchy="{0}">{1}</mo>{2}<mo form="postfix" stretchy="{0}">{3}</mo></mrow>)",
      is_tall, open, content, close);
}

/// It keeps its spaces at the start of a row.
std::string infix(std::string_view sign) {
  return fmt::format(R"(<mo form="infix">{}</mo>)", sign);
}

std::string number_ml(double value) {
  const std::string text = maths::display_number(value, 6);
  const std::size_t mark = text.find('e');
  if (mark == std::string::npos || std::isnan(value)) {
    return tagged("mn", text);
  }
  return fmt::format("<mrow><mn>{}</mn><mo>×</mo><msup><mn>10</mn><mn>{}</mn></msup></mrow>",
                     text.substr(0, mark), text.substr(mark + 1));
}

std::string name_ml(std::string_view name) {
  const std::string spelling = maths::standard_spelling(name);
  const std::size_t mark = spelling.find('_');
  std::string letter = tagged("mi", escaped(spelling.substr(0, mark)));
  if (mark == std::string::npos) {
    return letter;
  }
  const std::string index = spelling.substr(mark + 1);
  const bool is_number = index.find_first_not_of("0123456789") == std::string::npos;
  return tagged("msub", letter + tagged(is_number ? "mn" : "mi", escaped(index)));
}

/// Exactly one element.
std::string term_ml(const Term& term);

std::string operand_ml(const Term& term, bool in_brackets) {
  return in_brackets ? fenced(term_ml(term)) : term_ml(term);
}

bool is_named_call(const Term& term) {
  return term.kind == Term::Kind::call && term.name != "abs" && term.name != "sqrt";
}

std::string call_ml(const Term& term) {
  std::string arguments = term_ml(term.operands[0]);
  if (!is_named_call(term)) {
    return term.name == "abs" ? fenced(arguments, "|", "|") : tagged("msqrt", arguments);
  }
  std::string function = tagged("mi", term.name);
  if (term.name == "log" && term.operands.size() == 2) {
    function = tagged("msub", function + term_ml(term.operands[1]));
  } else {
    for (std::size_t i = 1; i < term.operands.size(); ++i) {
      arguments += "<mo>,</mo>" + term_ml(term.operands[i]);
    }
  }
  return tagged("mrow", function.append(applied_to).append(fenced(arguments)));
}

std::string product_ml(const Term& left, const Term& right) {
  const bool in_brackets =
      binding_of(right) == Binding::sum || first_factor(right).kind == Term::Kind::negate;
  std::string sign(invisible_times);
  // Side by side, 2 and 1/3 would read as a mixed number.
  if (!in_brackets &&
      (first_factor(right).kind == Term::Kind::number || right.kind == Term::Kind::divide)) {
    sign = "<mo>⋅</mo>";
  } else if (is_named_call(first_factor(right)) || is_named_call(left)) {
    sign += thin_space;
  }
  return tagged("mrow", operand_ml(left, binding_of(left) == Binding::sum) + sign +
                            operand_ml(right, in_brackets));
}

std::string after_sign_ml(const Term& term) {
  return operand_ml(
      term, binding_of(term) == Binding::sum ||
                (term.kind != Term::Kind::divide && first_factor(term).kind == Term::Kind::negate));
}

/// The terms of a sum, each after its sign. Any other term is a sum of one.
std::vector<std::string> summands_ml(const Term& sum) {
  if (binding_of(sum) != Binding::sum) {
    return {term_ml(sum)};
  }
  std::vector<std::string> summands = summands_ml(sum.operands[0]);
  summands.push_back(infix(sum.kind == Term::Kind::add ? "+" : "−") +
                     after_sign_ml(sum.operands[1]));
  return summands;
}

std::string term_ml(const Term& term) {
  const std::vector<Term>& operands = term.operands;
  switch (term.kind) {
    case Term::Kind::number:
      return number_ml(term.number);
    case Term::Kind::constant:
    case Term::Kind::name:
      return name_ml(term.name);
    case Term::Kind::call:
      return call_ml(term);
    case Term::Kind::negate:
      return tagged("mrow", "<mo>−</mo>" + after_sign_ml(operands[0]));
    case Term::Kind::multiply:
      return product_ml(operands[0], operands[1]);
    case Term::Kind::divide:
      return tagged("mfrac", term_ml(operands[0]) + term_ml(operands[1]));
    case Term::Kind::power: {
      const std::string base = term_ml(operands[0]);
      const bool whole = binding_of(operands[0]) == Binding::atom &&
                         (operands[0].kind != Term::Kind::number || base.starts_with("<mn>"));
      return tagged("msup", (whole ? base : fenced(base)) + term_ml(operands[1]));
    }
    case Term::Kind::add:
    case Term::Kind::subtract:
      break;
    default:
      return tagged(
          "mtext",
          escaped(
              maths::write_out({.statements = {{{term}}}}, maths::Notation::plain).front().text));
  }
  return fmt::format("<mrow>{}</mrow>", fmt::join(summands_ml(term), ""));
}

std::vector<std::string> statement_ml(const maths::Statement& statement) {
  constexpr std::array relations{"=", "&lt;", "≤", "&gt;", "≥"};
  std::vector<std::string> pieces;
  for (std::size_t side = 0; side < statement.sides.size(); ++side) {
    const std::vector<std::string> summands = summands_ml(statement.sides[side]);
    const std::size_t first = pieces.size();
    pieces.insert(pieces.end(), summands.begin(), summands.end());
    if (side > 0) {
      pieces[first].insert(
          0, infix(relations.at(static_cast<std::size_t>(statement.relations[side - 1]))));
    }
  }
  return pieces;
}

std::string math_element(const std::vector<std::string>& pieces, std::string_view plain) {
  return fmt::format(R"(<math dir="ltr" displaystyle="true" alttext="{}"><mrow>{}</mrow></math>)",
                     escaped(plain), fmt::join(pieces, "</mrow><mrow>"));
}

}  // namespace

std::string mathml(const maths::Formula& formula, const maths::Parameters& values) {
  const maths::Syntax syntax = formula.with_values(values);
  std::vector<std::string> pieces;
  for (const maths::Statement& statement : syntax.statements) {
    if (!pieces.empty()) {
      pieces.back() += infix(",");
      pieces.emplace_back(line_break);
    }
    std::ranges::move(statement_ml(statement), std::back_inserter(pieces));
  }
  if (syntax.statements.size() > 1 && syntax.statements[0].relations.empty()) {
    pieces.front().insert(0, R"(<mo stretchy="false">(</mo>)");
    pieces.back() += R"(<mo stretchy="false">)</mo>)";
  }
  if (!syntax.heading.empty()) {
    std::string variables;
    for (std::size_t i = 1; i < syntax.heading.size(); ++i) {
      variables += (i > 1 ? "<mo>,</mo>" : "") + name_ml(syntax.heading[i]);
    }
    pieces.front().insert(0, infix("="));
    pieces.insert(pieces.begin(),
                  name_ml(syntax.heading[0]).append(applied_to).append(fenced(variables)));
  }
  std::string plain;
  for (const maths::FormulaRun& run : write_out(syntax, maths::Notation::plain)) {
    plain += run.text;
  }
  return math_element(pieces, plain);
}

std::string mathml_of_values(const maths::Parameters& values) {
  std::vector<std::string> pieces;
  std::vector<std::string> plain;
  for (const auto& [name, value] : values) {
    if (!pieces.empty()) {
      pieces.back() += R"(<mo form="infix" rspace="0.7em">,</mo>)";
    }
    const std::string size = number_ml(std::abs(value));
    pieces.push_back(name_ml(name) + infix("=") +
                     (value < 0 ? tagged("mrow", "<mo>−</mo>" + size) : size));
    plain.push_back(fmt::format("{} = {}", name, maths::display_number(value, 6)));
  }
  return math_element(pieces, fmt::format("{}", fmt::join(plain, ", ")));
}

}  // namespace vitrine::exhibits
