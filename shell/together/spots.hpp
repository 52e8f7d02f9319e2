#pragma once

#include "render/draw_list.hpp"

namespace vitrine::shell {

/// Points that people have pointed at. Each looks the same size from anywhere, and has a dark
/// outline, so that it shows on any piece.
class Spots {
 public:
  enum class Kind { answer, own_answer, pointer };

  Spots();

  /// `view_height` is at one metre from the eye.
  void clear(const glm::dvec3& eye, double view_height);
  void add(Kind kind, const glm::dvec3& point);
  /// A thin line from whoever points.
  void add_beam(const glm::dvec3& from, const glm::dvec3& to);
  void draw(render::DrawList& list) const;

 private:
  render::Part outline_;
  render::Part accent_;
  render::Part white_;
  render::Part beam_;
  glm::dvec3 eye_{0};
  double view_height_ = 1;
  std::vector<render::Draw> draws_;
};

}  // namespace vitrine::shell
