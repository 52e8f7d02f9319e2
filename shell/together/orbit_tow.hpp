#pragma once

#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// Draws an orbiting eye smoothly after a presenter's, whose view comes a few times a second. A
/// glide to each would start from rest again and again, and count as an arrival.
class OrbitTow {
 public:
  /// False for a view that needs a glide: one of another exhibit, or far away, or not for an orbit.
  bool take(const exhibits::GlideRequest& view, const Visitor& visitor);
  void let_go() { goal_.reset(); }
  /// It waits for a glide to end.
  void advance(Visitor& visitor, double seconds);

 private:
  std::optional<exhibits::GlideRequest> goal_;
};

}  // namespace vitrine::shell
