#pragma once

#include "exhibits/exhibition.hpp"

namespace vitrine::exhibits {

/// A scene's title and introduction, as lettering for a wall. No parts if it has neither.
Card title_lettering(const Typesetter& typesetter, const SceneSpec& scene, Theme theme);

/// The theme whose ink stands out from a wall in this linear colour.
Theme theme_on(const glm::vec3& paint, Surround surround);

}  // namespace vitrine::exhibits
