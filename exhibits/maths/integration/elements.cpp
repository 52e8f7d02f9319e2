#include "exhibits/maths/integration/elements.hpp"

#include "exhibits/maths/integration/density.hpp"

namespace vitrine::exhibits::maths::integration {

Elements::Elements(const Domain& domain, bool on_edge)
    : dimensions_(domain.site_dimensions), on_edge_(on_edge) {
  for (int axis = 0; axis < 3; ++axis) {
    const Function& coordinate = domain.coordinates[axis];
    position_[axis] = builder_.splice((on_edge ? steady_on_rims(coordinate) : coordinate).tape());
  }
}

Slot Elements::at_position(const Function& of_position) {
  return builder_.splice((on_edge_ ? steady_on_rims(of_position) : of_position).tape(),
                         {position_.begin(), position_.end()});
}

Triple Elements::at_position(const std::vector<Function>& field) {
  return {at_position(field[0]), at_position(field[1]), at_position(field[2])};
}

Triple Elements::tangent(int axis) {
  return {builder_.derivative(position_[0], axis), builder_.derivative(position_[1], axis),
          builder_.derivative(position_[2], axis)};
}

Triple Elements::normal() {
  const Triple u = tangent(0);
  const Triple v = tangent(1);
  Triple normal{};
  for (int axis = 0; axis < 3; ++axis) {
    const int i = (axis + 1) % 3;
    const int j = (axis + 2) % 3;
    const Slot first = times(u[i], v[j]);
    normal[axis] = builder_.apply(Operation::subtract, first, times(u[j], v[i]));
  }
  return normal;
}

Triple Elements::gradient(const Function& of_site) {
  const Slot value = builder_.splice(of_site.tape());
  return {builder_.derivative(value, 0), builder_.derivative(value, 1),
          builder_.derivative(value, 2)};
}

Slot Elements::stretch() {
  return dimensions_ == 3 ? builder_.constant(1) : length(dimensions_ == 2 ? normal() : tangent(0));
}

Slot Elements::times(Slot a, Slot b) {
  const bool vanishes = builder_.constant_at(a) == 0.0 || builder_.constant_at(b) == 0.0;
  return vanishes ? builder_.constant(0) : builder_.apply(Operation::multiply, a, b);
}

Slot Elements::dot(const Triple& a, const Triple& b) {
  Slot sum = builder_.constant(0);
  for (int axis = 0; axis < 3; ++axis) {
    sum = builder_.apply(Operation::add, sum, times(a[axis], b[axis]));
  }
  return sum;
}

Slot Elements::length(const Triple& vector) {
  return builder_.apply(Operation::sqrt, dot(vector, vector));
}

}  // namespace vitrine::exhibits::maths::integration
