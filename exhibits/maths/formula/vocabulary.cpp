#include "exhibits/maths/formula/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vitrine::exhibits::maths {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr Operation composite = Operation::constant;

// clang-format off
constexpr auto known_functions = std::to_array<KnownFunction>({
    {"sqrt", Operation::sqrt}, {"abs", Operation::abs}, {"sign", Operation::sign},
    {"floor", Operation::floor}, {"exp", Operation::exp}, {"ln", Operation::ln},
    {"sin", Operation::sin}, {"cos", Operation::cos}, {"tan", Operation::tan},
    {"arcsin", Operation::asin}, {"arccos", Operation::acos}, {"arctan", Operation::atan},
    {"sinh", Operation::sinh}, {"cosh", Operation::cosh}, {"tanh", Operation::tanh},
    {"arcsinh", Operation::asinh}, {"arccosh", Operation::acosh}, {"arctanh", Operation::atanh},
    {"min", Operation::min, 2, 16}, {"max", Operation::max, 2, 16},
    {"atan2", Operation::atan2, 2, 2}, {"mod", composite, 2, 2}, {"log", composite},
    {"cbrt", composite}, {"ceil", composite}, {"round", composite}, {"sec", composite},
    {"csc", composite}, {"cot", composite}, {"sech", composite}, {"csch", composite},
    {"coth", composite}, {"dot", composite, 2, 2}, {"cross", composite, 2, 2}, {"grad", composite},
    {"div", composite}, {"curl", composite}, {"if", composite, 2, 3}});

constexpr auto function_synonyms = std::to_array<Spelling>({
    {"asin", "arcsin"}, {"acos", "arccos"}, {"atan", "arctan"}, {"asinh", "arcsinh"},
    {"acosh", "arccosh"}, {"atanh", "arctanh"}, {"arsinh", "arcsinh"}, {"arcosh", "arccosh"},
    {"artanh", "arctanh"}, {"arctan2", "atan2"}, {"sgn", "sign"}, {"cosec", "csc"},
    {"ceiling", "ceil"}});

constexpr auto greek_letters = std::to_array<Spelling>({
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"},
    {"varepsilon", "ε"}, {"zeta", "ζ"}, {"eta", "η"}, {"theta", "θ"}, {"vartheta", "θ"},
    {"kappa", "κ"}, {"lambda", "λ"}, {"mu", "μ"}, {"nu", "ν"}, {"xi", "ξ"}, {"pi", "π"},
    {"rho", "ρ"}, {"sigma", "σ"}, {"tau", "τ"}, {"phi", "φ"}, {"varphi", "φ"}, {"chi", "χ"},
    {"psi", "ψ"}, {"omega", "ω"}, {"Gamma", "Γ"}, {"Delta", "Δ"}, {"Theta", "Θ"}, {"Lambda", "Λ"},
    {"Sigma", "Σ"}, {"Phi", "Φ"}, {"Psi", "Ψ"}, {"Omega", "Ω"}});
// clang-format on

template <std::size_t size>
std::string_view respelt(const std::array<Spelling, size>& table, std::string_view word) {
  const auto found = std::ranges::find(table, word, &Spelling::first);
  return found == table.end() ? word : found->second;
}

}  // namespace

const KnownFunction* find_function(std::string_view word) {
  const auto found =
      std::ranges::find(known_functions, respelt(function_synonyms, word), &KnownFunction::name);
  return found == known_functions.end() ? nullptr : &*found;
}

std::string_view greek_letter_or_same(std::string_view word) {
  return respelt(greek_letters, word);
}

std::string standard_spelling(std::string_view name) {
  const std::size_t end = std::min(name.find_first_of("_0123456789"), name.size());
  std::string spelling(greek_letter_or_same(name.substr(0, end)));
  if (end < name.size() && name[end] != '_') {
    spelling += '_';
  }
  return spelling.append(name.substr(end));
}

}  // namespace vitrine::exhibits::maths
