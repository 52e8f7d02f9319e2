#pragma once

#include <array>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/integration/integrals.hpp"

namespace vitrine::exhibits::maths::integration {

using Triple = std::array<Slot, 3>;

/// Writes what a domain's integrands are made from, as functions of its sites.
class Elements {
 public:
  /// `on_edge` is for integrands that are taken on the domain's edge.
  explicit Elements(const Domain& domain, bool on_edge = false);

  TapeBuilder& builder() { return builder_; }
  Function function(Slot slot) const { return Function(builder_.finish({slot})); }

  const Triple& position() const { return position_; }
  Slot at_position(const Function& of_position);
  Triple at_position(const std::vector<Function>& field);

  /// The derivative of the position by one variable of the site.
  Triple tangent(int axis);
  /// r_u x r_v.
  Triple normal();
  Triple gradient(const Function& of_site);
  /// The length, area or volume in space of a unit of sites.
  Slot stretch();

  /// Where one factor is plainly 0 so is the product, even if the other has no value.
  Slot times(Slot a, Slot b);
  Slot dot(const Triple& a, const Triple& b);
  Slot length(const Triple& vector);

 private:
  TapeBuilder builder_;
  int dimensions_;
  bool on_edge_;
  Triple position_{};
};

}  // namespace vitrine::exhibits::maths::integration
