#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "exhibits/maths/integration/integrals.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int most_digits_shown = 6;
constexpr int greatest_denominator = 1000;
constexpr int greatest_radicand = 200;
constexpr double greatest_numerator = 1e5;
/// For one family of forms: the chance that some member fits an unrelated value just as well.
constexpr double greatest_chance = 2e-6;

bool has_no_square_factor(int number) {
  for (int root = 2; root * root <= number; ++root) {
    if (number % (root * root) == 0) {
      return false;
    }
  }
  return true;
}

/// As p/q times a factor, if it fits too well for luck. Rarer factors must fit better.
std::string as_multiple(const Estimate& estimate, double factor, const std::string& symbol,
                        int rarity) {
  const double ratio = std::abs(estimate.value) / factor;
  const double margin = estimate.error / factor + 1e-15 * ratio;
  for (int q = 1; q <= greatest_denominator && margin * q * q * rarity < greatest_chance; ++q) {
    const double p = std::round(ratio * q);
    if (p >= 1 && p <= greatest_numerator && std::abs(ratio - p / q) <= margin) {
      const std::string top =
          p == 1 && !symbol.empty() ? symbol : fmt::format("{:.0f}{}", p, symbol);
      return (estimate.value < 0 ? "-" : "") +
             (q == 1 ? top : fmt::format("\\frac{{{}}}{{{}}}", top, q));
    }
  }
  return "";
}

std::string rounded_latex(double value, int digits) {
  // A whole number would be written out in full, with digits that are not known.
  const int exponent = static_cast<int>(std::floor(std::log10(std::abs(value))));
  return exponent < digits
             ? latex_number(value, digits)
             : fmt::format("{} \\times 10^{{{}}}",
                           latex_number(value / std::pow(10.0, exponent), digits), exponent);
}

}  // namespace

std::string closed_form_of(const Estimate& estimate) {
  using std::numbers::pi;
  if (std::abs(estimate.value) <= estimate.error) {
    return estimate.error < 1e-7 ? "0" : "";
  }
  if (!(estimate.error < 1e-8 * std::abs(estimate.value))) {
    return "";
  }
  std::string form;
  const auto attempt = [&](double factor, const std::string& symbol, int rarity) {
    form = form.empty() ? as_multiple(estimate, factor, symbol, rarity) : form;
  };
  attempt(1, "", 1);
  attempt(pi, "\\pi", 1);
  attempt(pi * pi, "\\pi^{2}", 4);
  for (int radicand = 2; radicand <= greatest_radicand && form.empty(); ++radicand) {
    if (has_no_square_factor(radicand)) {
      const std::string root = fmt::format("\\sqrt{{{}}}", radicand);
      attempt(std::sqrt(radicand), root, radicand);
      attempt(std::sqrt(radicand) * pi, root + "\\,\\pi", radicand);
    }
  }
  return form;
}

std::string latex_of(const Estimate& estimate) {
  if (!std::isfinite(estimate.error)) {
    return latex_number(no_value);
  }
  std::string exact = closed_form_of(estimate);
  if (!exact.empty() && exact.find('\\') == std::string::npos) {
    return exact;
  }
  // The last digit shown is worth at least twice the error.
  const double digits = std::floor(std::log10(std::abs(estimate.value))) + 1 -
                        std::ceil(std::log10(2 * estimate.error));
  if (!(digits >= 1)) {
    const double unit = std::pow(10.0, std::floor(std::log10(estimate.error)));
    const double middle = std::round(estimate.value / unit) * unit + 0.0;
    const double reach = estimate.error + std::abs(middle - estimate.value);
    return fmt::format("{} \\pm {}", latex_number(middle),
                       latex_number(std::ceil(reach / unit) * unit));
  }
  const std::string decimal =
      rounded_latex(estimate.value, static_cast<int>(std::min<double>(digits, most_digits_shown)));
  return exact.empty() ? decimal : exact + " \\approx " + decimal;
}

}  // namespace vitrine::exhibits::maths
