#include <algorithm>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

float height_on_panel(const glm::vec2& size) {
  return std::max(1.75F, 0.9F + size.y / 2);
}

// The top of whatever stands or hangs in `strip`.
float top_within(const Draft& draft, const Patch& strip) {
  float top = 0;
  for (const std::optional<Berth>& berth : draft.berths) {
    if (berth && overlap(strip, patch_of(berth->space.extent, berth->placement))) {
      top = std::max(top, berth->space.extent.max.y + std::max(berth->placement.lift, 0.0F));
    }
  }
  for (const Furniture& piece : draft.furniture) {
    if (overlap(strip, patch_of(piece))) {
      top = std::max(top, piece.height);
    }
  }
  return top;
}

// Whether a piece lies in the wedge that opens along the +Z of `outward`, so that it would hide
// what stands there, or be hidden by it.
bool in_line_with_a_piece(const Draft& draft, const Placement& outward, float spread) {
  return std::ranges::any_of(draft.berths, [&](const std::optional<Berth>& berth) {
    if (!berth) {
      return false;
    }
    const glm::vec3 centre = berth->placement.to_world(berth->space.piece.centre());
    const glm::vec2 seen = to_local(outward, {centre.x, centre.z});
    return seen.y > 0 && std::abs(seen.x) < seen.y * spread + berth->space.piece.size().x / 2;
  });
}

}  // namespace

void letter_title_on_wall(Draft& draft, bool own_span) {
  const Run wall = draft.walls()[1];
  const glm::vec2 natural = *draft.brief->title_size;
  const float scale = std::min(std::clamp(draft.half_room.y / 4.5F, 0.8F, 1.8F),
                               wall.length() * (own_span ? 0.33F : 0.8F) / natural.x);
  const glm::vec2 size = natural * scale;
  const float half_span = std::max(size.x / 2 + 0.2F, wall.length() * 0.13F);
  const Patch span{wall.frame, {-half_span, 0}, {half_span, 1}};
  // Above the eye, no plinth hides it.
  const bool plinths = std::ranges::any_of(draft.brief->wishes, [](const Wish& wish) {
    return wish.space.mounting == Mounting::standing;
  });
  const float lowest = plinths ? 2.0F : std::max(1.75F - size.y / 2, 1.0F);
  const float bottom = std::max(lowest, top_within(draft, span) + 0.3F);
  constexpr float highest_bottom = 4;
  if (bottom <= highest_bottom) {
    draft.title = {wall.frame, bottom + size.y / 2, scale, wall.cutaway};
    draft.claims.push_back(span);
  }
}

Space title_stand(const glm::vec2& title_size, float scale) {
  const glm::vec2 size = title_size * scale;
  const glm::vec3 centre(0, height_on_panel(size), 0);
  const glm::vec3 half(std::max(size.x / 2, 0.7F), size.y / 2, 0);
  Space space{.mounting = Mounting::lettering, .piece = {centre - half, centre + half}};
  space.extent = space.piece;
  return on_panel(space);
}

void stand_title(Draft& draft, const Placement& placement, float scale) {
  const Space stand = title_stand(*draft.brief->title_size, scale);
  draft.add(within(placement, stand.furniture.front()));
  draft.claims.push_back(sight_lane(stand, placement));
  draft.title = {placement, stand.piece.centre().y, scale, std::nullopt};
}

void keep_title(Draft& draft, TitleBerth title) {
  for (const Run& wall : draft.walls()) {
    if (draft.brief->surround == Surround::gallery &&
        std::abs(to_local(wall.frame, title.placement.position).y) < 0.01F) {
      const glm::vec2 half = *draft.brief->title_size * title.scale / 2.0F;
      const float top = top_within(draft, {title.placement, {-half.x, 0}, {half.x, 0.3F}});
      if (top > title.centre_height - half.y) {
        title.centre_height = top + 0.3F + half.y;
      }
      title.cutaway = wall.cutaway;
      draft.title = title;
      draft.claims.push_back({title.placement, {-half.x - 0.2F, 0}, {half.x + 0.2F, 1}});
      return;
    }
  }
  stand_title(draft, title.placement, title.scale);
}

void stand_title_near_start(Draft& draft) {
  for (const float distance : {6.0F, 8.0F, 11.0F, 15.0F}) {
    const float scale = 0.2F + distance * 0.05F;
    const Space stand = title_stand(*draft.brief->title_size, scale);
    for (const float degrees : {32.0F, -32.0F, 22.0F, -22.0F, 12.0F, -12.0F, 0.0F}) {
      const Placement outward{draft.start,
                              draft.brief->visitor_yaw.value_or(0) + glm::radians(degrees)};
      const Placement placement = within(outward, Placement{{0, distance}, half_turn});
      if (draft.is_free(patch_of(stand.extent, placement).grown(0.5F)) &&
          !in_line_with_a_piece(draft, outward, stand.extent.max.x / distance)) {
        stand_title(draft, placement, scale);
        return;
      }
    }
  }
}

}  // namespace vitrine::exhibits
