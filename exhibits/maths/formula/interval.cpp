#include "exhibits/maths/formula/interval.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// Rounding is monotonic, so bounds made by the four operations and square roots enclose what those
// compute. Only the library's functions, whose last bits vary, need their bounds widened.

namespace vitrine::exhibits::maths {
namespace {

using std::numbers::pi;

constexpr Interval anything{-infinity, infinity, Regularity::broken};
constexpr Interval nothing{0, 0, Regularity::undefined};

Interval at_best(Regularity regularity, Interval interval) {
  interval.regularity = std::max(interval.regularity, regularity);
  return interval;
}

Interval hull(double a, double b, double c, double d) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c) || std::isnan(d)) {
    return anything;
  }
  return {std::min({a, b, c, d}), std::max({a, b, c, d})};
}

Interval widened(double a, double b) {
  constexpr double slack = 4e-15;
  const auto [low, high] = std::minmax(a, b);
  return {low * (low < 0 ? 1 + slack : 1 - slack), high * (high < 0 ? 1 - slack : 1 + slack)};
}

Interval magnitude(const Interval& a) {
  return {std::max({a.low, -a.high, 0.0}), std::max(-a.low, a.high)};
}

bool meets_multiple(const Interval& a, double offset, double period) {
  return std::ceil((a.low - offset) / period - 1e-12) <= (a.high - offset) / period + 1e-12;
}

Interval wave(Operation operation, const Interval& a, double crest) {
  if (!(a.high - a.low < 2 * pi) || std::abs(a.low) > 1e9) {
    return {-1, 1};
  }
  const Interval ends = widened(calculate(operation, a.low), calculate(operation, a.high));
  return {meets_multiple(a, crest + pi, 2 * pi) ? -1 : std::max(ends.low, -1.0),
          meets_multiple(a, crest, 2 * pi) ? 1 : std::min(ends.high, 1.0)};
}

Interval monotonic(Operation operation, const Interval& a) {
  return widened(calculate(operation, a.low), calculate(operation, a.high));
}

/// For a monotonic function on [from, to] that has no derivative at those ends.
Interval monotonic_within(Operation operation, const Interval& a, double from, double to) {
  if (a.high < from || a.low > to) {
    return nothing;
  }
  Interval result = monotonic(operation, {std::max(a.low, from), std::min(a.high, to)});
  if (a.low < from || a.high > to) {
    result.regularity = Regularity::broken;
  } else if (a.low == from || a.high == to) {
    result.regularity = Regularity::creased;
  }
  return result;
}

/// For a function that rises from minus to plus infinity between `from` and `to`.
Interval rising_between(Operation operation, const Interval& a, double from, double to) {
  if (a.high <= from || a.low >= to) {
    return nothing;
  }
  const Interval result = widened(a.low <= from ? -infinity : calculate(operation, a.low),
                                  a.high >= to ? infinity : calculate(operation, a.high));
  return a.low <= from || a.high >= to ? at_best(Regularity::broken, result) : result;
}

Interval enclose_power(const Interval& a, const Interval& b) {
  if (a.low < 0 && std::ceil(b.low) <= b.high) {
    return anything;  // a negative number has whole powers
  }
  if (a.high < 0) {
    return nothing;
  }
  const double low = std::max(a.low, 0.0) + 0.0;
  const Interval corners = hull(std::pow(low, b.low), std::pow(low, b.high),
                                std::pow(a.high, b.low), std::pow(a.high, b.high));
  Interval result = widened(corners.low, corners.high);
  if (a.low < 0 || (a.low == 0 && b.low <= 0)) {
    result.regularity = Regularity::broken;
  } else if (a.low == 0 && b.low <= 1) {
    result.regularity = Regularity::creased;
  }
  return result;
}

Interval enclose_odd_power(const Interval& a, double exponent) {
  if (a.contains(0) && exponent < 0) {
    return anything;
  }
  const Interval result = widened(calculate(Operation::odd_power, a.low, exponent),
                                  calculate(Operation::odd_power, a.high, exponent));
  return a.contains(0) && exponent < 1 ? at_best(Regularity::creased, result) : result;
}

Interval enclose_angle(const Interval& y, const Interval& x) {
  if (x.low <= 0 && y.contains(0) && (y.low < 0 || x.high >= 0)) {
    return {-pi, pi, Regularity::broken};
  }
  const Interval corners = hull(std::atan2(y.low + 0.0, x.low), std::atan2(y.low + 0.0, x.high),
                                std::atan2(y.high + 0.0, x.low), std::atan2(y.high + 0.0, x.high));
  return widened(corners.low, corners.high);
}

Interval enclose_step(Operation operation, const Interval& a) {
  const double low = calculate(operation, a.low);
  const double high = calculate(operation, a.high);
  return {low, high, low == high ? Regularity::smooth : Regularity::broken};
}

Interval enclose_when(const Interval& a, const Interval& b) {
  if (a.regularity == Regularity::undefined) {
    return nothing;
  }
  if (!a.contains(0)) {
    return at_best(a.regularity, b);
  }
  if (a.low == a.high) {
    return {0, 0, a.regularity};
  }
  return {std::fmin(b.low, 0.0), std::fmax(b.high, 0.0), Regularity::broken};
}

Interval enclose_alone(Operation operation, const Interval& a, const Interval& b) {
  const auto creased_if = [](bool condition) {
    return condition ? Regularity::creased : Regularity::smooth;
  };
  const bool overlap = a.low <= b.high && b.low <= a.high;
  switch (operation) {
    case Operation::constant:
    case Operation::input:
    case Operation::when:
      return a;
    case Operation::add:
      return {a.low + b.low, a.high + b.high};
    case Operation::subtract:
      return {a.low - b.high, a.high - b.low};
    case Operation::multiply:
      return hull(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
    case Operation::divide:
      if (b.contains(0)) {
        return b.low == b.high ? nothing : anything;
      }
      return hull(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
    case Operation::power:
      return enclose_power(a, b);
    case Operation::odd_power:
      return enclose_odd_power(a, b.low);
    case Operation::min:
      return {std::min(a.low, b.low), std::min(a.high, b.high), creased_if(overlap)};
    case Operation::max:
      return {std::max(a.low, b.low), std::max(a.high, b.high), creased_if(overlap)};
    case Operation::atan2:
      return enclose_angle(a, b);
    case Operation::negate:
      return {-a.high, -a.low};
    case Operation::square: {
      const Interval size = magnitude(a);
      return {size.low * size.low, size.high * size.high};
    }
    case Operation::abs:
      return at_best(creased_if(a.contains(0)), magnitude(a));
    case Operation::sign:
    case Operation::floor:
      return enclose_step(operation, a);
    case Operation::sqrt:
      return monotonic_within(operation, a, 0, infinity);
    case Operation::acosh:
      return monotonic_within(operation, a, 1, infinity);
    case Operation::asin:
    case Operation::acos:
      return monotonic_within(operation, a, -1, 1);
    case Operation::ln:
      return rising_between(operation, a, 0, infinity);
    case Operation::atanh:
      return rising_between(operation, a, -1, 1);
    case Operation::sin:
      return wave(operation, a, pi / 2);
    case Operation::cos:
      return wave(operation, a, 0);
    case Operation::tan:
      return meets_multiple(a, pi / 2, pi) ? anything : monotonic(operation, a);
    case Operation::cosh:
      return monotonic(operation, magnitude(a));
    case Operation::exp:
    case Operation::atan:
    case Operation::sinh:
    case Operation::tanh:
    case Operation::asinh:
      return monotonic(operation, a);
  }
  return anything;
}

}  // namespace

Interval enclose(Operation operation, const Interval& a, const Interval& b) {
  if (operation == Operation::when) {
    return enclose_when(a, b);
  }
  const Regularity inherited =
      operand_count(operation) == 2 ? std::max(a.regularity, b.regularity) : a.regularity;
  if (inherited == Regularity::undefined) {
    return nothing;
  }
  const Interval result = enclose_alone(operation, a, b);
  return std::isnan(result.low) || std::isnan(result.high) ? anything : at_best(inherited, result);
}

}  // namespace vitrine::exhibits::maths
