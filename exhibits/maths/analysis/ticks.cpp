#include "exhibits/maths/analysis/ticks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/core.h>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr double quarter_of_pi = std::numbers::pi / 4;

bool is_whole_quarters(double value) {
  return std::abs(value) < 1000 && std::abs(std::remainder(value, quarter_of_pi)) < 1e-9;
}

std::string label_in_pi(long quarters) {
  if (quarters == 0) {
    return "0";
  }
  const long shared = std::gcd(quarters, 4L);
  const long count = std::abs(quarters) / shared;
  return fmt::format("{}{}π{}", quarters < 0 ? "−" : "", count == 1 ? "" : std::to_string(count),
                     shared == 4 ? "" : fmt::format("/{}", 4 / shared));
}

}  // namespace

double nice_step(double length, int parts) {
  const double rough = length / std::max(parts, 1);
  if (!(rough > 0)) {
    return 1;
  }
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double lead = rough / power;
  return power * (lead < 1.5 ? 1 : lead < 3.2 ? 2 : lead < 7.1 ? 5 : 10);
}

std::vector<Tick> nice_ticks(const Range& range, int count) {
  const double length = range.max - range.min;
  const double largest = std::max(std::abs(range.min), std::abs(range.max));
  if (!(length > 1e-14 * largest)) {
    return {};
  }
  const bool in_pi = length > 1 && is_whole_quarters(range.min) && is_whole_quarters(range.max);
  const double quarters = std::exp2(
      std::max(0.0, std::round(std::log2(length / quarter_of_pi / std::max(count - 1, 1)))));
  const double step = in_pi ? quarters * quarter_of_pi : nice_step(length, count);
  const int digits = static_cast<int>(std::ceil(std::log10(largest / step))) + 1;
  std::vector<Tick> ticks;
  const auto last = std::llround(std::floor(range.max / step + 1e-6));
  for (auto i = std::llround(std::ceil(range.min / step - 1e-6)); i <= last; ++i) {
    const auto index = static_cast<double>(i);
    ticks.push_back({index * step, in_pi ? label_in_pi(std::lround(index * quarters))
                                         : display_number(index * step, std::max(digits, 1))});
  }
  return ticks;
}

}  // namespace vitrine::exhibits::maths
