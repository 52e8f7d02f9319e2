#pragma once

#include "exhibits/surface/composition.hpp"

namespace vitrine::exhibits {

/// Between a surface's own coordinates and the plot's space, which is in metres about the centre of
/// the box. Seen from the top the plot is pressed flat, so that perspective cannot bend the map.
class PlotFrame {
 public:
  PlotFrame(const Composition& composition, const maths::Surface& surface, float top_view);
  PlotFrame(const Composition& composition, const maths::Region& box,
            maths::SurfaceForm proportions, float top_view);

  /// Whether the two put every point in the same place, given one composition.
  bool matches(const PlotFrame& other) const;

  const Composition& composition() const { return composition_; }
  /// In metres, before it is pressed flat.
  glm::vec3 upright_size() const { return upright_scale_ * box_.size(); }
  float top_view() const { return top_view_; }
  const maths::Region& box() const { return box_; }
  const glm::mat4& placement() const { return placement_; }
  bool in_well() const { return composition_.in_well(); }
  bool is_map() const { return top_view_ > 0.5F; }

  glm::vec3 position(const glm::dvec3& point) const { return (point - box_.centre()) * scale_; }
  glm::dvec3 point_at(const glm::vec3& position) const {
    return glm::dvec3(position) / scale_ + box_.centre();
  }
  /// Of unit length, or zero.
  glm::vec3 direction(const glm::dvec3& along) const;
  /// Of unit length, or zero. It is that of the unflattened surface, so a map is shaded in relief.
  glm::vec3 normal(const glm::dvec3& normal) const;

  /// The size of text at a position that can be read from the viewpoint.
  float text_size_at(const glm::vec3& position) const;

 private:
  Composition composition_;
  maths::Region box_;
  float top_view_;
  glm::dvec3 upright_scale_;
  glm::dvec3 scale_;
  glm::mat4 placement_;
};

}  // namespace vitrine::exhibits
