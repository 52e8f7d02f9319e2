#pragma once

#include "exhibits/venue/built_scene.hpp"

namespace vitrine::exhibits {

using Facilities = SceneContext;

}  // namespace vitrine::exhibits
