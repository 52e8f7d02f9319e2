#include "exhibits/surface/drawing/plot_frame.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {
namespace {

constexpr double map_flatness = 0.005;

glm::vec3 unit_or_zero(const glm::dvec3& vector) {
  const double length = glm::length(vector);
  return std::isfinite(length) && length > 0 ? vector / length : glm::dvec3(0);
}

}  // namespace

PlotFrame::PlotFrame(const Composition& composition, const maths::Surface& surface, float top_view)
    : PlotFrame(composition, surface.box(), surface.form(), top_view) {}

PlotFrame::PlotFrame(const Composition& composition, const maths::Region& box,
                     maths::SurfaceForm proportions, float top_view)
    : composition_(composition), box_(box), top_view_(top_view) {
  const glm::vec3 size = plot_size(box_, proportions);
  upright_scale_ = glm::dvec3(size) / box_.size();
  scale_ = upright_scale_ * glm::dvec3(1, 1, std::lerp(1.0, map_flatness, top_view * top_view));
  placement_ = composition.plot_placement(size, top_view);
}

bool PlotFrame::matches(const PlotFrame& other) const {
  return box_.min == other.box_.min && box_.max == other.box_.max && scale_ == other.scale_ &&
         top_view_ == other.top_view_;
}

glm::vec3 PlotFrame::direction(const glm::dvec3& along) const {
  return unit_or_zero(along * scale_);
}

glm::vec3 PlotFrame::normal(const glm::dvec3& normal) const {
  return unit_or_zero(normal / upright_scale_);
}

float PlotFrame::text_size_at(const glm::vec3& position) const {
  // Near labels are not made much smaller than far ones, which would look wrong from the side.
  const float pixel = composition_.pixel_at(placement_ * glm::vec4(position, 1));
  return panel_text_size * std::max(pixel, 0.8F * composition_.pixel_at(placement_[3]));
}

}  // namespace vitrine::exhibits
