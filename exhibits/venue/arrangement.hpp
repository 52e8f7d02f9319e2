#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/layout.hpp"
#include "exhibits/scene/exhibit.hpp"

namespace vitrine::exhibits {

struct Building;

/// A scene, laid out but not built.
struct Arrangement {
  Surroundings surroundings;
  Card title;
  Brief brief;
  Layout layout;
  std::shared_ptr<const Building> building;  // null for a single room
};

/// Warns where the layout cannot do what the file says.
Arrangement arrange(const Exhibition& exhibition, const SceneSpec& scene,
                    const Typesetter& typesetter, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
