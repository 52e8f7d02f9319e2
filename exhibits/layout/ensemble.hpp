#pragma once

#include <span>
#include <vector>

#include "exhibits/layout/layout.hpp"

namespace vitrine::exhibits {

/// Exhibits that are laid out as one, perhaps with a sign.
struct Ensemble {
  Space space;
  std::vector<glm::vec3> offsets;  // of each member's frame
  glm::vec3 sign_centre{0};
};

/// A cluster under one pool of light, with its key on the right.
Ensemble hung_together(std::span<const Space> members, const glm::vec2& key_size);
/// A close row.
Ensemble stood_together(std::span<const Space> members);
/// Lettering with the scene's title above it. They share their left margin, or their right one.
Ensemble under_title(const Space& lettering, const glm::vec2& title_size, bool from_right);

/// Where a member is, once its ensemble has been put at `whole`.
Berth member_berth(const Berth& whole, const Space& own, const glm::vec3& offset,
                   const camera::WalkableArea& area);

}  // namespace vitrine::exhibits
