#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/layout.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/scene/exhibit.hpp"

namespace vitrine::exhibits {

/// What the room gives an exhibit.
struct Backdrop {
  glm::vec3 wall_color = usual_wall_color;
  std::vector<render::Part> signs;  // of its group, in its own frame
};

/// A scene, laid out but not built.
struct Arrangement {
  Surroundings surroundings;
  Card title;
  Brief brief;
  Layout layout;
  std::shared_ptr<const Building> building;  // null for a single room
  std::vector<Backdrop> backdrops;           // one for each exhibit
  render::Box logo;                          // in the title
  glm::vec3 title_wall_color = usual_wall_color;
  std::vector<Whole> wholes;  // one for each exhibit
};

/// Warns where the layout cannot do what the file says.
Arrangement arrange(const Exhibition& exhibition, const SceneSpec& scene,
                    const Typesetter& typesetter, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
