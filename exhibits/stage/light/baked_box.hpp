#pragma once

#include "exhibits/stage/light/light_atlas.hpp"

namespace vitrine::exhibits {

/// Adds a bevelled box, all but its underside, to a mesh with colours and light-map places, and
/// the same without bevels to `plain`.
void add_baked_box(render::Mesh& mesh, LightAtlas& atlas, const UprightBox& box,
                   const glm::vec3& color, float texel_size, render::Mesh* plain = nullptr);

}  // namespace vitrine::exhibits
