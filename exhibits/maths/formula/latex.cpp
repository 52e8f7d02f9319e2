#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/maths/formula/binding.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

std::string term_latex(const Term& term);

/// A bracket that may stretch is set wider, so it does only where it must.
std::string fenced_latex(std::string_view content, std::string_view open = "(",
                         std::string_view close = ")") {
  const bool is_tall = open == "|" || content.find("\\frac") != std::string_view::npos ||
                       content.find("\\begin") != std::string_view::npos;
  return fmt::format("{}{}{}{}{}", is_tall ? "\\left" : "", open, content, is_tall ? "\\right" : "",
                     close);
}

std::string list_latex(std::span<const Term> terms) {
  std::vector<std::string> items(terms.size());
  std::ranges::transform(terms, items.begin(), term_latex);
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string operand_latex(const Term& term, bool in_brackets) {
  return in_brackets ? fenced_latex(term_latex(term)) : term_latex(term);
}

std::string sign_latex(std::string_view sign) {
  return sign == "<=" ? "\\le" : sign == ">=" ? "\\ge" : sign == "!=" ? "\\ne" : std::string(sign);
}

std::string function_latex(const std::string& name) {
  constexpr std::array<std::string_view, 17> commands{
      "sin",  "cos",  "tan",  "sec",  "csc", "cot", "arcsin", "arccos", "arctan",
      "sinh", "cosh", "tanh", "coth", "exp", "ln",  "min",    "max"};
  return name == "log" || std::ranges::count(commands, name) > 0 ? "\\" + name
                                                                 : "\\operatorname{" + name + "}";
}

bool is_simple_argument(const Term& term) {
  const auto is_letter = [](const Term& factor) {
    return factor.kind == Term::Kind::name || factor.kind == Term::Kind::object;
  };
  return is_letter(term) ||
         (term.kind == Term::Kind::multiply && term.operands[0].kind == Term::Kind::number &&
          is_letter(term.operands[1]));
}

bool has_own_marks(const Term& call) {
  constexpr std::array<std::string_view, 5> names{"abs", "sqrt", "cbrt", "floor", "ceil"};
  return std::ranges::count(names, call.name) > 0;
}

/// Whether a factor after it would seem to belong to its argument, as in sin x y.
bool ends_open(const Term& term) {
  if (term.kind == Term::Kind::call) {
    return !has_own_marks(term);
  }
  return (term.kind == Term::Kind::power && ends_open(term.operands[0])) ||
         ((term.kind == Term::Kind::multiply || term.kind == Term::Kind::negate) &&
          ends_open(term.operands.back()));
}

std::string call_latex(const Term& call, const std::string& exponent = "") {
  const Term& first = call.operands[0];
  const std::string argument = term_latex(first);
  if (call.name == "sqrt" || call.name == "cbrt") {
    return fmt::format("\\sqrt{}{{{}}}", call.name == "cbrt" ? "[3]" : "", argument);
  }
  if (has_own_marks(call)) {
    return call.name == "abs"
               ? fenced_latex(argument, "|", "|")
               : fenced_latex(argument, "\\l" + call.name + " ", "\\r" + call.name + " ");
  }
  if (call.name == "grad" || call.name == "div" || call.name == "curl") {
    return fmt::format("\\nabla {}{}",
                       call.name == "grad"  ? ""
                       : call.name == "div" ? "\\cdot "
                                            : "\\times ",
                       operand_latex(first, binding_of(first) != Binding::atom));
  }
  std::string name = function_latex(call.name) + exponent;
  const bool has_base = call.name == "log" && call.operands.size() == 2;
  if (has_base) {
    name += "_{" + term_latex(call.operands[1]) + "}";
  }
  if (call.operands.size() > 1 && !has_base) {
    return name + fenced_latex(list_latex(call.operands));
  }
  return name + (is_simple_argument(first) ? " " + argument : fenced_latex(argument));
}

std::string product_latex(const Term& left, const Term& right) {
  const bool in_brackets = binding_of(right) == Binding::sum || right.kind == Term::Kind::dot ||
                           right.kind == Term::Kind::cross ||
                           first_factor(right).kind == Term::Kind::negate;
  const Term& next = first_factor(right);
  const char* sign = " ";
  if (right.is_vector() && !in_brackets) {
    sign = "\\,";
  } else if ((!in_brackets &&
              (next.kind == Term::Kind::number ||
               right.kind == Term::Kind::divide)) ||  // 2 and 1/3 is no mixed number
             (ends_open(left) && (in_brackets || !ends_open(next)))) {
    sign = " \\cdot ";
  }
  return operand_latex(left, binding_of(left) == Binding::sum || left.kind == Term::Kind::dot) +
         sign + operand_latex(right, in_brackets);
}

std::string after_sign_latex(const Term& term) {
  return operand_latex(
      term, binding_of(term) == Binding::sum ||
                (term.kind != Term::Kind::divide && first_factor(term).kind == Term::Kind::negate));
}

std::string power_latex(const Term& base, const Term& exponent) {
  const bool is_fraction = exponent.kind == Term::Kind::divide &&
                           exponent.operands[0].operands.empty() &&
                           exponent.operands[1].operands.empty();
  const std::string raised =
      "^{" +
      (is_fraction ? term_latex(exponent.operands[0]) + "/" + term_latex(exponent.operands[1])
                   : term_latex(exponent)) +
      "}";
  if (base.kind == Term::Kind::call && !has_own_marks(base) && base.name != "div" &&
      exponent.kind == Term::Kind::number) {
    return call_latex(base, raised);
  }
  const std::string text = term_latex(base);
  const bool whole = binding_of(base) == Binding::atom && !ends_open(base) &&
                     (base.kind != Term::Kind::number || text.find('^') == std::string::npos);
  return (whole ? text : fenced_latex(text)) + raised;
}

std::string cases_latex(const std::vector<Term>& operands) {
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    rows.push_back(i + 1 == operands.size()
                       ? term_latex(operands[i])
                       : term_latex(operands[i + 1]) + " & " + term_latex(operands[i]));
  }
  return fmt::format("\\begin{{cases}} {} \\end{{cases}}", fmt::join(rows, " \\\\ "));
}

std::string term_latex(const Term& term) {
  const std::vector<Term>& operands = term.operands;
  const auto vector_operand = [&](std::size_t i) {
    return operand_latex(operands[i], binding_of(operands[i]) == Binding::sum ||
                                          operands[i].kind == Term::Kind::cross ||
                                          operands[i].name == "curl" ||
                                          (i == 1 && operands[i].kind == Term::Kind::negate));
  };
  switch (term.kind) {
    case Term::Kind::number:
      return latex_number(term.number, 6);
    case Term::Kind::constant:
      return term.name == "e" ? "e" : "\\pi";
    case Term::Kind::name:
    case Term::Kind::unit:
    case Term::Kind::object:
      return latex_name(term.name, term.is_vector());
    case Term::Kind::call:
      return call_latex(term);
    case Term::Kind::negate:
      return "-" + after_sign_latex(operands[0]);
    case Term::Kind::add:
    case Term::Kind::subtract:
      return term_latex(operands[0]) + (term.kind == Term::Kind::add ? " + " : " - ") +
             after_sign_latex(operands[1]);
    case Term::Kind::multiply:
      return product_latex(operands[0], operands[1]);
    case Term::Kind::divide:
      return fmt::format("\\frac{{{}}}{{{}}}", term_latex(operands[0]), term_latex(operands[1]));
    case Term::Kind::power:
      return power_latex(operands[0], operands[1]);
    case Term::Kind::vector:
      return fenced_latex(list_latex(operands), "\\langle ", "\\rangle ");
    case Term::Kind::dot:
    case Term::Kind::cross:
      return vector_operand(0) + (term.kind == Term::Kind::dot ? " \\cdot " : " \\times ") +
             vector_operand(1);
    case Term::Kind::comparison:
      return fmt::format("{} {} {}", term_latex(operands[0]), sign_latex(term.name),
                         term_latex(operands[1]));
    case Term::Kind::both:
      return term_latex(operands[0]) + ",\\ " + term_latex(operands[1]);
    case Term::Kind::cases:
      return cases_latex(operands);
    case Term::Kind::applied:
      return term_latex(operands[0]) + fenced_latex(list_latex(std::span(operands).subspan(1)));
  }
  return {};
}

}  // namespace

std::string latex_name(std::string_view name, bool is_vector) {
  const std::string spelling = standard_spelling(name);
  const std::size_t mark = spelling.find('_');
  std::string text = spelling.substr(0, mark);
  const bool is_latin = !text.empty() && static_cast<unsigned char>(text[0]) < 128;
  if (is_latin && (is_vector ? text[0] >= 'a' || text.size() == 1 : text.size() > 1)) {
    text = (is_vector ? "\\mathbf{" : "\\mathit{") + text + "}";
  }
  if (mark == std::string::npos) {
    return text;
  }
  std::string index = spelling.substr(mark + 1);
  std::ranges::replace(index, '_', ',');
  return text + "_{" + index + "}";
}

std::string latex_number(double value, int digits) {
  if (!std::isfinite(value)) {
    return std::isnan(value) ? "?" : value < 0 ? "-\\infty" : "\\infty";
  }
  std::string text = display_number(value, digits);
  constexpr std::string_view minus = "−";
  for (std::size_t at = text.find(minus); at != std::string::npos; at = text.find(minus)) {
    text.replace(at, minus.size(), "-");
  }
  const std::size_t mark = text.find('e');
  return mark == std::string::npos
             ? text
             : fmt::format("{} \\times 10^{{{}}}", text.substr(0, mark), text.substr(mark + 1));
}

std::string Formula::latex(const Parameters& values) const {
  constexpr std::array relations{" = ", " < ", " \\le ", " > ", " \\ge "};
  const Syntax tidied = with_values(values);
  std::vector<std::string> statements;
  for (const auto& [sides, signs] : tidied.statements) {
    std::string& text = statements.emplace_back(term_latex(sides[0]));
    for (std::size_t i = 0; i < signs.size(); ++i) {
      text.append(relations.at(static_cast<std::size_t>(signs[i])))
          .append(term_latex(sides[i + 1]));
    }
  }
  const bool is_tuple = statements.size() > 1 && tidied.statements[0].relations.empty();
  std::string text = fmt::format("{}", fmt::join(statements, is_tuple ? ", " : ",\\quad "));
  if (is_tuple) {
    text = tidied.angled ? fenced_latex(text, "\\langle ", "\\rangle") : fenced_latex(text);
  }
  if (tidied.heading.empty()) {
    return text;
  }
  std::string heading =
      latex_name(tidied.heading[0], is_tuple || syntax().statements[0].sides[0].is_vector());
  for (std::size_t i = 1; i < tidied.heading.size(); ++i) {
    heading.append(i == 1 ? "(" : ", ").append(latex_name(tidied.heading[i]));
  }
  return heading + (tidied.heading.size() > 1 ? ") = " : " = ") + text;
}

}  // namespace vitrine::exhibits::maths
