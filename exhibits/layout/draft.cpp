#include "exhibits/layout/draft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitrine::exhibits {

Draft::Draft(const Brief& wanted, const glm::vec2& floor)
    : brief(&wanted), floor_size(floor), berths(wanted.wishes.size()) {
  constexpr float quarter_turn = half_turn / 2;
  const long quarters = std::lround(wanted.visitor_yaw.value_or(0) / quarter_turn);
  room.yaw = static_cast<float>(quarters) * quarter_turn;
  half_room = (quarters % 2 == 0 ? floor : glm::vec2(floor.y, floor.x)) * 0.5F;
  start = wanted.visitor_position.value_or(
      room.to_world(glm::vec2(0, std::min(1.25F - half_room.y, 0.0F))));
  for (const Furniture& obstacle : wanted.obstacles) {
    add(obstacle);
  }
}

void Draft::add(const Furniture& piece) {
  furniture.push_back(piece);
  claims.push_back(patch_of(piece));
}

void Draft::settle(std::size_t wish, Berth berth) {
  claims.push_back(patch_of(berth.space.extent, berth.placement));
  claims.push_back(sight_lane(berth.space, berth.placement));
  berths[wish] = std::move(berth);
}

bool Draft::on_floor(const Patch& patch) const {
  return glm::all(glm::lessThanEqual(floor_for(patch), floor_size + 0.01F));
}

bool Draft::is_free(const Patch& patch) const {
  return on_floor(patch) &&
         std::ranges::none_of(claims, [&](const Patch& claim) { return overlap(patch, claim); });
}

std::vector<Run> Draft::free_parts(const Run& run, float behind, float ahead) const {
  const Patch strip{run.frame, {run.from, -behind}, {run.to, ahead}};
  std::vector<std::pair<float, float>> taken{{run.to, run.to}};
  for (const Patch& claim : claims) {
    if (overlap(strip, claim)) {
      const Patch seen = bounds_in(run.frame, claim);
      taken.emplace_back(seen.min.x, seen.max.x);
    }
  }
  std::ranges::sort(taken);
  std::vector<Run> parts;
  Run part = run;
  for (const auto& [from, to] : taken) {
    part.to = from;
    if (part.length() > 0) {
      parts.push_back(part);
    }
    part.from = std::max(part.from, to);
  }
  return parts;
}

std::array<Run, 4> Draft::walls() const {
  const auto wall = [this](const glm::vec2& inward, float distance, float half_length) {
    const Placement frame = within(room, Placement{-inward * distance, yaw_towards(inward)});
    const glm::vec2 normal = glm::round(frame.front());
    return Run{frame, -half_length, half_length, glm::vec4(normal.x, 0, normal.y, distance)};
  };
  return {wall({-1, 0}, half_room.x, half_room.y), wall({0, -1}, half_room.y, half_room.x),
          wall({1, 0}, half_room.x, half_room.y), wall({0, 1}, half_room.y, half_room.x)};
}

Space shrunk(Space space, float scale, float raised_by) {
  const glm::vec3 rise(0, raised_by, 0);
  for (render::Box* box : {&space.piece, &space.extent}) {
    *box = {box->min * scale + rise, box->max * scale + rise};
  }
  for (std::vector<Furniture>* list : {&space.furniture, &space.barriers}) {
    for (Furniture& piece : *list) {
      piece.position *= scale;
      piece.size *= scale;
      piece.height *= scale;
    }
  }
  space.view_target = space.view_target * scale + rise;
  // The visitor is no smaller, and still needs room in front of it.
  const float nearest = space.extent.max.z + design_body_radius + 0.12F;
  space.view_spot = {space.view_spot.x * scale,
                     std::min(space.view_spot.y, std::max(space.view_spot.y * scale, nearest))};
  return space;
}

float rise_at(const Space& space, float scale) {
  const float middle = std::min(space.piece.centre().y, design_eye_height);
  return space.mounting == Mounting::standing ? 0 : middle * (1 - scale);
}

Space on_panel(Space space) {
  constexpr float border = 0.25F;
  const Furniture panel{.kind = FurnitureKind::panel,
                        .position = {space.extent.centre().x, -panel_thickness / 2},
                        .size = {space.extent.size().x + 2 * border, panel_thickness},
                        .height = std::max(space.extent.max.y + border, 2.4F)};
  space.furniture.push_back(panel);
  space.extent.include(glm::vec3(panel.position.x - panel.size.x / 2, 0, -panel_thickness));
  space.extent.include(glm::vec3(panel.position.x + panel.size.x / 2, panel.height, 0));
  return space;
}

}  // namespace vitrine::exhibits
