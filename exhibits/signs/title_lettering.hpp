#pragma once

#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// A scene's title and introduction, as lettering for a wall. No parts if it has neither.
Card title_lettering(const Typesetter& typesetter, const SceneSpec& scene, Theme theme);

}  // namespace vitrine::exhibits
