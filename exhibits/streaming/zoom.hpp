#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "exhibits/base/state.hpp"

namespace vitrine::exhibits {

/// How closely a visitor looks into a picture.
struct Zoom {
  static constexpr double least_width = 1e-5;
  static constexpr double greatest_width = 100;

  glm::dvec2 centre{0.5};  // in fractions from its top left
  double width = 1;        // the fraction of its width that is across the view

  bool operator==(const Zoom&) const = default;
};

/// Sets "zoom" to [u, v, width], or to null.
ExhibitChange zoom_change(std::string exhibit, const std::optional<Zoom>& zoom);

/// What the change makes of `present`. Throws CommandError.
std::optional<Zoom> changed_zoom(const std::optional<Zoom>& present, const ExhibitChange& change);

}  // namespace vitrine::exhibits
