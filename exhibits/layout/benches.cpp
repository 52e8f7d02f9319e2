#include <algorithm>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {

void add_benches(Draft& draft) {
  const auto bench_at = [&draft](float x, float z, float yaw) {
    return within(draft.room, Furniture{FurnitureKind::bench, {x, z}, {1.8F, 0.5F}, yaw, 0.44F});
  };
  const auto has_room = [&draft](const Furniture& bench, float margin) {
    const Patch patch = patch_of(bench);
    return glm::distance(bench.position, draft.start) > 3 && draft.on_floor(patch.grown(0.1F)) &&
           std::ranges::none_of(draft.claims, [&](const Patch& claim) {
             return overlap(patch.grown(margin), claim);
           });
  };
  const glm::vec2 half = draft.half_room;
  // In pairs, so that the way from the start stays open: facing the side walls, then facing the far
  // wall, then with their backs to the side walls.
  const float inner = std::max(half.x - 3.2F, 1.3F);
  const std::array<glm::vec3, 6> choices{{{inner, half.y * 0.15F, half_turn / 2},
                                          {inner, -half.y * 0.25F, half_turn / 2},
                                          {1.9F, half.y - 3.4F, 0},
                                          {inner, -half.y * 0.55F, half_turn / 2},
                                          {half.x - 0.45F, half.y * 0.3F, half_turn / 2},
                                          {half.x - 0.45F, -half.y * 0.3F, half_turn / 2}}};
  for (const glm::vec3& choice : choices) {
    const Furniture left = bench_at(choice.x, choice.y, choice.z);
    const Furniture right = bench_at(-choice.x, choice.y, choice.z);
    constexpr float passage = 2 * design_body_radius + 0.05F;
    if (half.x > 3.4F && has_room(left, passage) && has_room(right, passage)) {
      draft.add(left);
      draft.add(right);
      return;
    }
  }
}

}  // namespace vitrine::exhibits
