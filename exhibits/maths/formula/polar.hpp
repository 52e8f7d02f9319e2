#pragma once

#include <optional>

#include "exhibits/maths/formula/compiler.hpp"

namespace vitrine::exhibits::maths {

/// `factor`, times whole powers of the distances r from the z axis and ρ from the origin. With
/// the powers kept apart they cancel, so `r^2 cos 2θ` becomes the polynomial that it is.
struct Radial {
  Slot factor = 0;
  int r = 0;
  int rho = 0;

  bool is_plain() const { return r == 0 && rho == 0; }
};

/// Cylindrical and spherical coordinates, from a scope's x, y and z.
class PolarAlgebra {
 public:
  PolarAlgebra(TapeBuilder& builder, const Scope& scope) : builder_(builder), scope_(scope) {}

  /// Whether the term is just this coordinate, and no slider of that name.
  bool is_coordinate(const Term& term, std::string_view name) const;

  /// A coordinate, or the sine, cosine, tangent or a reciprocal of φ or a whole multiple of θ.
  std::optional<Radial> read(const Term& term) const;

  Radial sum(Operation add_or_subtract, const Radial& a, const Radial& b) const;
  Radial product(Operation multiply_or_divide, const Radial& a, const Radial& b) const;
  Radial power(const Radial& base, Slot exponent) const;
  Slot value(const Radial& radial) const;

  /// x cos(angle) + y sin(angle), and the same a quarter of a turn on.
  std::array<Slot, 2> turned(double angle) const;
  /// r cos(angle) - z sin(angle), which has the sign of φ - angle.
  Slot past_cone(double angle) const;

 private:
  Slot axis(const char* name) const { return scope_.variables.at(name); }
  Slot scaled(Slot slot, Operation circular, double angle) const;
  Slot distance_power(bool from_origin, int exponent) const;
  /// The cosine and the sine.
  std::optional<std::array<Radial, 2>> direction_of(const Term& angle) const;

  TapeBuilder& builder_;
  const Scope& scope_;
};

/// `compile`, with the powers still apart.
Radial compile_radial(TapeBuilder& builder, const Term& term, const Scope& scope);

}  // namespace vitrine::exhibits::maths
