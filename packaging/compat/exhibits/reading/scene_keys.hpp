#pragma once

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/scene_keys.hpp"

namespace vitrine::exhibits {

// With the built-in kinds.
SceneSpec read_scene(const config::Table& own, const config::Table& inherited,
                     const std::filesystem::path& file, const ReadingContext& context);

}  // namespace vitrine::exhibits
