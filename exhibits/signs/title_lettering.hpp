#pragma once

#include "exhibits/exhibition.hpp"

namespace vitrine::exhibits {

/// A scene's title and introduction, as lettering for a wall. No parts if it has neither.
Card title_lettering(const Typesetter& typesetter, const SceneSpec& scene);

}  // namespace vitrine::exhibits
