#pragma once

#include "exhibits/kinds/model_stand.hpp"

namespace vitrine::exhibits {

/// With a placard on a lectern, which can be read from the viewpoint.
ModelStand stand_for(const glm::vec3& piece_size, const Caption& caption, Surround surround);

/// The post and the plate for a placard whose lower edge is `height` above the origin.
render::Part lectern_part(float height, const glm::vec2& label_size);

/// The placard, slanted on its lectern.
std::vector<render::Part> lectern_parts(const ModelStand& stand, const render::Part& lectern,
                                        const Card& label);

}  // namespace vitrine::exhibits
