#include <algorithm>
#include <cmath>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

/// Something upright that a picture might hang on.
struct Face {
  Run run;
  float height = 0;
  float thickness = 0;
};

std::vector<Face> faces_in(const Draft& draft) {
  std::vector<Face> faces;
  if (draft.brief->surround == Surround::gallery) {
    for (const Run& wall : draft.walls()) {
      faces.push_back({wall, std::numeric_limits<float>::infinity(), 0.5F});
    }
  }
  for (const Furniture& block : draft.brief->obstacles) {
    for (int side = 0; side < 4; ++side) {
      const glm::vec2 size = side % 2 == 0 ? block.size : glm::vec2(block.size.y, block.size.x);
      const Placement centre{block.position, block.yaw + static_cast<float>(side) * half_turn / 2};
      const Placement frame = within(centre, Placement{{0, size.y / 2}});
      faces.push_back({{frame, -size.x / 2, size.x / 2}, block.height, size.y});
    }
  }
  return faces;
}

const Face* face_behind(const Wish& wish, std::span<const Face> faces, const glm::vec2& start) {
  constexpr float reach = 0.6F;
  constexpr float yaw_tolerance = glm::radians(20.0F);
  const Face* best = nullptr;
  float best_score = std::numeric_limits<float>::infinity();
  for (const Face& face : faces) {
    const glm::vec2 local = to_local(face.run.frame, *wish.position);
    const bool turned_away =
        wish.yaw && std::abs(camera::wrap_angle(*wish.yaw - face.run.frame.yaw)) > yaw_tolerance;
    if (turned_away || local.y > reach || local.y < -face.thickness - 0.01F ||
        local.x < face.run.from || local.x > face.run.to || face.height < 1.5F) {
      continue;
    }
    // Of two faces about as near, the one that the visitor sees is meant, and not a wall's end.
    const float score = std::abs(local.y) + (to_local(face.run.frame, start).y < 0 ? 0.02F : 0) +
                        (face.run.length() < wish.space.piece.size().x ? reach : 0);
    if (score < best_score) {
      best = &face;
      best_score = score;
    }
  }
  return best;
}

Berth hung_on(const Face& face, const Wish& wish) {
  const render::Box& extent = wish.space.extent;
  const float along = to_local(face.run.frame, *wish.position).x;
  constexpr float overhang = 0.25F;  // what would rise less far above the top is lowered
  if (extent.size().x > face.run.length() || extent.max.y > face.height + overhang) {
    return {on_panel(wish.space), within(face.run.frame, Placement{{along, panel_thickness}})};
  }
  const float least = face.run.from - extent.min.x;
  const float fitted = std::max(std::min(along, face.run.to - extent.max.x), least);
  Placement placement = within(face.run.frame, Placement{{fitted, 0}});
  constexpr float headroom = 0.1F;
  const float drop = std::min(extent.max.y + headroom - face.height, extent.min.y);
  placement.lift = wish.elevation ? lift_for(wish) : -std::max(drop, 0.0F);
  return {wish.space, placement, face.run.cutaway};
}

// Square to the room, and as nearly towards the start as leaves its viewpoint clear.
float yaw_with_clear_view(const Draft& draft, const Space& space, const glm::vec2& position) {
  std::array<float, 4> yaws{half_turn, half_turn / 2, -half_turn / 2, 0};
  const glm::vec2 to_start = draft.start - position;
  std::ranges::stable_sort(
      yaws, {}, [&](float yaw) { return -glm::dot(Placement{position, yaw}.front(), to_start); });
  const auto clear = std::ranges::find_if(
      yaws, [&](float yaw) { return draft.is_free(sight_lane(space, {position, yaw})); });
  return clear != yaws.end() ? *clear : yaws.front();
}

Berth berth_at_position(const Draft& draft, const Wish& wish, std::span<const Face> faces) {
  const bool hangs = wish.space.mounting != Mounting::standing;
  if (const Face* face = hangs ? face_behind(wish, faces, draft.start) : nullptr) {
    Berth berth = hung_on(*face, wish);
    // A place that is on the wall already stays to the last bit, so that its light is not redone.
    constexpr float rounding = 1e-4F;
    Placement& found = berth.placement;
    if (wish.yaw && glm::distance(found.position, *wish.position) < rounding &&
        std::abs(camera::wrap_angle(found.yaw - *wish.yaw)) < rounding) {
      found = {*wish.position, *wish.yaw, found.lift};
    }
    return berth;
  }
  const Space space = hangs ? on_panel(wish.space) : wish.space;
  const float yaw = wish.yaw ? *wish.yaw : yaw_with_clear_view(draft, space, *wish.position);
  return {space, {*wish.position, yaw}};
}

}  // namespace

void pin_positioned(Draft& draft) {
  const std::vector<Wish>& wishes = draft.brief->wishes;
  const std::vector<Face> faces = faces_in(draft);
  std::vector<std::pair<std::size_t, Berth>> pinned;
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    if (!wishes[index].position) {
      continue;
    }
    Wish wish = wishes[index];
    const float rise = rise_at(wish.space, wish.scale);
    if (wish.scale < 1) {
      wish.space = shrunk(wish.space, wish.scale, rise);
    }
    Berth& berth = pinned.emplace_back(index, berth_at_position(draft, wish, faces)).second;
    berth.scale = wish.scale;
    berth.rise = rise;
  }
  for (auto& [index, berth] : pinned) {
    draft.settle(index, std::move(berth));
  }
}

}  // namespace vitrine::exhibits
