#include "exhibits/maths/formula/polar.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vitrine::exhibits::maths {
namespace {

constexpr double most_radial_power = 16;

bool is_small_and_whole(double number) {
  return number == std::round(number) && std::abs(number) <= most_radial_power;
}

}  // namespace

bool PolarAlgebra::is_coordinate(const Term& term, std::string_view name) const {
  const auto& variables = scope_.variables;
  return term.is_name(name) && variables.contains("x") && variables.contains("y") &&
         (name == "r" || name == "θ" || variables.contains("z")) && !variables.contains(name) &&
         !parameter_value(scope_.parameters, name);
}

std::optional<Radial> PolarAlgebra::read(const Term& term) const {
  if (is_coordinate(term, "r")) {
    return Radial{builder_.constant(1), 1, 0};
  }
  if (is_coordinate(term, "ρ")) {
    return Radial{builder_.constant(1), 0, 1};
  }
  if (is_coordinate(term, "φ")) {
    return Radial{builder_.apply(Operation::atan2, distance_power(false, 1), axis("z"))};
  }
  if (is_coordinate(term, "θ")) {
    const auto [along, across] = turned(scope_.first_angle);
    return Radial{builder_.apply(
        Operation::subtract, builder_.constant(scope_.first_angle + std::numbers::pi),
        builder_.apply(Operation::atan2, across, builder_.apply(Operation::negate, along)))};
  }
  constexpr std::array<std::string_view, 6> circular{"cos", "sin", "sec", "csc", "cot", "tan"};
  const auto index = std::ranges::find(circular, term.name) - circular.begin();
  const auto direction =
      term.kind == Term::Kind::call && index < 6 ? direction_of(term.operands[0]) : std::nullopt;
  if (!direction) {
    return std::nullopt;
  }
  const Radial& own = (*direction)[index % 2];
  if (index < 2) {
    return own;
  }
  return index < 4 ? product(Operation::divide, {builder_.constant(1)}, own)
                   : product(Operation::divide, own, (*direction)[1 - index % 2]);
}

std::optional<std::array<Radial, 2>> PolarAlgebra::direction_of(const Term& angle) const {
  using enum Operation;
  if (is_coordinate(angle, "φ")) {
    return std::array{Radial{axis("z"), 0, -1}, Radial{builder_.constant(1), 1, -1}};
  }
  const bool is_multiple = angle.kind == Term::Kind::multiply &&
                           angle.operands[0].kind == Term::Kind::number &&
                           is_coordinate(angle.operands[1], "θ");
  const double times = is_multiple ? angle.operands[0].number : 1;
  if ((!is_multiple && !is_coordinate(angle, "θ")) || times < 1 || !is_small_and_whole(times)) {
    return std::nullopt;
  }
  const auto by = [&](Slot slot, const char* name) {
    return builder_.apply(multiply, slot, axis(name));
  };
  Slot real = axis("x");  // of a power of x + iy
  Slot imaginary = axis("y");
  const auto count = static_cast<int>(times);
  for (int i = 1; i < count; ++i) {
    const Slot next = builder_.apply(subtract, by(real, "x"), by(imaginary, "y"));
    imaginary = builder_.apply(add, by(real, "y"), by(imaginary, "x"));
    real = next;
  }
  return std::array{Radial{real, -count}, Radial{imaginary, -count}};
}

Radial PolarAlgebra::sum(Operation add_or_subtract, const Radial& a, const Radial& b) const {
  const int r = std::min(a.r, b.r);
  const int rho = std::min(a.rho, b.rho);
  const Slot left = value({a.factor, a.r - r, a.rho - rho});
  return {builder_.apply(add_or_subtract, left, value({b.factor, b.r - r, b.rho - rho})), r, rho};
}

Radial PolarAlgebra::product(Operation multiply_or_divide, const Radial& a, const Radial& b) const {
  const int sign = multiply_or_divide == Operation::multiply ? 1 : -1;
  return {builder_.apply(multiply_or_divide, a.factor, b.factor), a.r + sign * b.r,
          a.rho + sign * b.rho};
}

Radial PolarAlgebra::power(const Radial& base, Slot exponent) const {
  const double number = builder_.constant_at(exponent).value_or(no_value);
  if (!is_small_and_whole(number) || !is_small_and_whole(number * base.r) ||
      !is_small_and_whole(number * base.rho)) {
    return {builder_.apply(Operation::power, value(base), exponent)};
  }
  const auto times = static_cast<int>(number);
  return {builder_.apply(Operation::power, base.factor, exponent), times * base.r,
          times * base.rho};
}

Slot PolarAlgebra::distance_power(bool from_origin, int exponent) const {
  using enum Operation;
  Slot squared =
      builder_.apply(add, builder_.apply(square, axis("x")), builder_.apply(square, axis("y")));
  if (from_origin) {
    squared = builder_.apply(add, squared, builder_.apply(square, axis("z")));
  }
  // One power, so that r^3 has a derivative on the axis.
  return builder_.apply(Operation::power, squared, builder_.constant(exponent / 2.0));
}

Slot PolarAlgebra::value(const Radial& radial) const {
  Slot result = radial.factor;
  for (const bool from_origin : {false, true}) {
    if (const int exponent = from_origin ? radial.rho : radial.r; exponent != 0) {
      result = builder_.apply(exponent > 0 ? Operation::multiply : Operation::divide, result,
                              distance_power(from_origin, std::abs(exponent)));
    }
  }
  return result;
}

Slot PolarAlgebra::scaled(Slot slot, Operation circular, double angle) const {
  const Slot factor = builder_.apply(circular, builder_.constant(angle));
  return builder_.constant_at(factor) == 0.0 ? factor
                                             : builder_.apply(Operation::multiply, slot, factor);
}

std::array<Slot, 2> PolarAlgebra::turned(double angle) const {
  using enum Operation;
  return {builder_.apply(add, scaled(axis("x"), cos, angle), scaled(axis("y"), sin, angle)),
          builder_.apply(subtract, scaled(axis("y"), cos, angle), scaled(axis("x"), sin, angle))};
}

Slot PolarAlgebra::past_cone(double angle) const {
  return builder_.apply(Operation::subtract,
                        scaled(distance_power(false, 1), Operation::cos, angle),
                        scaled(axis("z"), Operation::sin, angle));
}

}  // namespace vitrine::exhibits::maths
