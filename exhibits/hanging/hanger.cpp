// Where a drag puts a piece.
#include "exhibits/hanging/hanger.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {
namespace {

constexpr float eye_line_height = 1.5F;
constexpr float above_the_skirting = 0.15F;
constexpr float farthest_drag = 120;

std::vector<std::size_t> with_piece(std::vector<std::size_t> company, std::size_t piece) {
  company.push_back(piece);
  return company;
}

// Unlike std::clamp, it takes bounds that have crossed.
float kept_between(float value, float least, float most) {
  return std::max(std::min(value, most), least);
}

struct WallHit {
  const HangingWall* wall = nullptr;
  float distance = 0;
};

// A wall is met only from its front, so one that is cut away for an eye outside lets the ray in.
std::optional<WallHit> first_wall_along(const pointers::Ray& ray,
                                        const std::vector<HangingWall>& walls) {
  std::optional<WallHit> first;
  for (const HangingWall& wall : walls) {
    const glm::vec2 from = to_local(wall.run.frame, {ray.origin.x, ray.origin.z});
    const glm::vec2 way = to_local({.yaw = wall.run.frame.yaw}, {ray.direction.x, ray.direction.z});
    if (from.y <= 0 || way.y >= 0) {
      continue;
    }
    const float distance = -from.y / way.y;
    const float along = from.x + way.x * distance;
    const float height = ray.at(distance).y;
    if (along >= wall.run.from && along <= wall.run.to && height >= 0 && height <= wall.height &&
        (!first || distance < first->distance)) {
      first = {&wall, distance};
    }
  }
  return first;
}

std::optional<float> distance_to_level(const pointers::Ray& ray, float height) {
  const float distance = (height - ray.origin.y) / ray.direction.y;
  return distance > 0 && distance < farthest_drag ? std::optional(distance) : std::nullopt;
}

// To an eye at about the height of the grip, the level of the grip is edge on. So the piece is led
// by a lower point, and the ray is bent down by as much as lies between the two.
pointers::Ray bent_down(const pointers::Ray& ray, const glm::vec3& grip, float level) {
  const camera::Pose aim = camera::looking_at(ray.origin, ray.at(1));
  const double bend = camera::looking_at(ray.origin, grip).pitch -
                      camera::looking_at(ray.origin, {grip.x, level, grip.z}).pitch;
  return {ray.origin, camera::look_direction({aim.position, aim.yaw, aim.pitch - bend})};
}

FloorRectangle ground_under(const Berth& berth) {
  const Patch bounds = bounds_in({}, patch_of(berth.space.extent, berth.placement));
  return {bounds.min, bounds.max};
}

FloorRectangle outline_on(const Placement& wall, const Berth& berth) {
  const glm::vec2 origin(to_local(wall, berth.placement.position).x, berth.placement.lift);
  return {origin + glm::vec2(berth.space.piece.min), origin + glm::vec2(berth.space.piece.max)};
}

bool hangs_on(const HangingWall& wall, const Berth& berth) {
  const glm::vec2 local = to_local(wall.run.frame, berth.placement.position);
  return berth.space.mounting != Mounting::standing && std::abs(local.y) < 0.02F &&
         local.x >= wall.run.from && local.x <= wall.run.to &&
         glm::dot(wall.run.frame.front(), berth.placement.front()) > 0.99F;
}

void keep_off_walls(Berth& berth, const std::vector<HangingWall>& walls) {
  for (const HangingWall& wall : walls) {
    const glm::vec2 local = to_local(wall.run.frame, berth.placement.position);
    if (local.x >= wall.run.from && local.x <= wall.run.to && local.y > -wall_thickness / 2) {
      const Patch seen = bounds_in(wall.run.frame, patch_of(berth.space.extent, berth.placement));
      berth.placement.position += wall.run.frame.front() * std::max(-seen.min.y, 0.0F);
    }
  }
}

}  // namespace

Hanger::Hanger(const Layout& layout, const Building* building, std::size_t piece, Space space,
               const std::vector<std::size_t>& company)
    : space_(std::move(space)),
      premises_(layout, building, with_piece(company, piece)),
      rest_{layout.berths.at(piece)} {
  const Berth& berth = rest_.berth;
  for (const std::size_t index : company) {
    if (index != piece) {
      Placement& own = company_.emplace_back(layout.berths.at(index)).placement;
      own = {to_local(berth.placement, own.position), own.yaw - berth.placement.yaw,
             own.lift - berth.placement.lift};
    }
  }
  if (hangs() && berth.space.furniture.size() == space_.furniture.size()) {
    rest_.elevation = berth.space.piece.centre().y + berth.placement.lift;
  }
}

// As the layout has it, which stands a picture on a panel in any other case.
bool Hanger::fits_on(const HangingWall& wall) const {
  constexpr float lowest_wall = 1.5F;
  constexpr float overhang = 0.25F;
  return wall.run.length() >= space_.extent.size().x &&
         wall.height >= std::max(lowest_wall, space_.extent.max.y - overhang);
}

const HangingWall* Hanger::nearest_wall(const glm::vec2& spot) const {
  // Where there are few walls, as at dusk, a picture may as well stand on a panel.
  constexpr float reach_of_an_obstacle = 0.6F;
  const bool roofed = std::ranges::any_of(
      premises_.walls, [](const HangingWall& wall) { return wall.highest < wall.height; });
  const HangingWall* nearest = nullptr;
  float least = roofed ? std::numeric_limits<float>::infinity() : reach_of_an_obstacle;
  for (const HangingWall& wall : premises_.walls) {
    const glm::vec2 local = to_local(wall.run.frame, spot);
    const float distance =
        glm::distance(local, {kept_between(local.x, wall.run.from, wall.run.to), 0});
    if (distance < least && fits_on(wall)) {
      least = distance;
      nearest = &wall;
    }
  }
  return nearest;
}

Proposal Hanger::on_wall(const HangingWall& wall, glm::vec2 middle, float snap) const {
  const Run& run = wall.run;
  const float usual = space_.piece.centre().y;
  const auto kept_on = [&](const glm::vec2& wanted) {
    return glm::vec2(
        kept_between(wanted.x, run.from - space_.extent.min.x, run.to - space_.extent.max.x),
        kept_between(wanted.y, usual + std::min(above_the_skirting - space_.extent.min.y, 0.0F),
                     usual + std::max(wall.highest - space_.piece.max.y, 0.0F)));
  };
  const auto berth_at = [&](const glm::vec2& at) {
    return Berth{
        space_, {run.frame.to_world(glm::vec2(at.x, 0)), run.frame.yaw, at.y - usual}, run.cutaway};
  };
  middle = kept_on(middle);
  SnappingPlane plane{{{run.from, 0}, {run.to, wall.height}}, {}, eye_line_height};
  for (const auto& [index, other] : premises_.others) {
    if (hangs_on(wall, other)) {
      plane.neighbours.push_back(outline_on(run.frame, other));
    }
  }
  Snapped snapped = snap_to_guides(outline_on(run.frame, berth_at(middle)), plane, snap);
  if (kept_on(middle + snapped.shift) != middle + snapped.shift) {
    snapped = {};
  }
  for (GuideLine& guide : snapped.guides) {
    guide = {guide.kind, run.frame.to_world(guide.from), run.frame.to_world(guide.to)};
  }
  middle += snapped.shift;
  return {berth_at(middle), middle.y, std::move(snapped.guides)};
}

Proposal Hanger::on_floor(glm::vec2 spot, float snap) const {
  constexpr float neighbourhood = 6;
  Berth berth{hangs() ? on_panel(space_) : space_, {spot, rest_.berth.placement.yaw}};
  const std::optional<FloorRectangle> room = premises_.room_at(spot);
  if (!room) {
    return {std::move(berth)};
  }
  if (premises_.is_one_room) {
    const FloorRectangle ground = ground_under(berth);
    berth.placement.position += glm::max(room->min - ground.min, 0.0F) +  //
                                glm::min(room->max - ground.max, 0.0F);
  }
  keep_off_walls(berth, premises_.walls);
  SnappingPlane plane{*room};
  for (const auto& [index, other] : premises_.others) {
    const glm::vec2 there = other.placement.position;
    if (!other.space.furniture.empty() && room->distance_to(there) == 0 &&
        glm::distance(there, spot) < neighbourhood) {
      plane.neighbours.push_back(ground_under(other));
    }
  }
  Snapped snapped = snap_to_guides(ground_under(berth), plane, snap);
  berth.placement.position += snapped.shift;
  for (GuideLine& guide : snapped.guides) {
    guide = {guide.kind, {guide.from.x, 0, guide.from.y}, {guide.to.x, 0, guide.to.y}};
  }
  return {std::move(berth), std::nullopt, std::move(snapped.guides)};
}

Proposal Hanger::at(const glm::vec2& spot, std::optional<float> elevation, float snap) const {
  const HangingWall* wall = hangs() ? nearest_wall(spot) : nullptr;
  if (wall == nullptr) {
    return on_floor(spot, snap);
  }
  const float height = elevation.value_or(rest_.elevation.value_or(space_.piece.centre().y));
  return on_wall(*wall, {to_local(wall->run.frame, spot).x, height}, snap);
}

std::optional<Proposal> Hanger::along(const pointers::Ray& ray, const glm::vec3& grip,
                                      float snap) const {
  const Berth& rest = rest_.berth;
  const glm::vec2 held(grip.x, grip.z);
  if (const auto met = hangs() ? first_wall_along(ray, premises_.walls) : std::nullopt) {
    const glm::vec3 point = ray.at(met->distance);
    const glm::vec2 spot = glm::vec2(point.x, point.z) + met->wall->run.frame.front() * 0.01F;
    if (const HangingWall* wall = fits_on(*met->wall) ? met->wall : nearest_wall(spot)) {
      const glm::vec2 offset(to_local(rest.placement, held).x,
                             grip.y - rest.space.piece.centre().y - rest.placement.lift);
      glm::vec2 middle = glm::vec2(to_local(wall->run.frame, spot).x, point.y) - offset;
      // From above the walls they are seen too steeply to choose a height.
      if (rest_.elevation && ray.origin.y > 2 * wall->height) {
        middle.y = *rest_.elevation;
      }
      return on_wall(*wall, middle, snap * met->distance);
    }
  }
  // What is on a wall is led by the floor itself, so that it goes to the room that is pointed at.
  constexpr float well_below_the_eye = 1.2F;
  const float level =
      rest_.elevation ? 0 : kept_between(grip.y, 0, ray.origin.y - well_below_the_eye);
  const pointers::Ray led = rest_.elevation ? ray : bent_down(ray, grip, level);
  std::optional<float> distance = distance_to_level(led, level);
  const std::optional<WallHit> met = first_wall_along(led, premises_.walls);
  const bool stopped = met && (!distance || met->distance < *distance);
  if (stopped) {
    distance = met->distance;
  }
  if (!distance) {
    return std::nullopt;
  }
  const glm::vec3 point = led.at(*distance);
  const glm::vec2 offset =
      rest_.elevation || stopped ? glm::vec2(0) : held - rest.placement.position;
  const glm::vec2 spot = glm::vec2(point.x, point.z) - offset;
  return premises_.room_at(spot) ? std::optional(at(spot, std::nullopt, snap * *distance))
                                 : std::nullopt;
}

Proposal Hanger::turned_to(float yaw, bool snaps) const {
  constexpr float step = glm::radians(15.0F);
  const float nearest = std::round(yaw / step) * step;
  Proposal turned{rest_.berth};
  turned.berth.placement.yaw = snaps && std::abs(yaw - nearest) < step / 3 ? nearest : yaw;
  return turned;
}

}  // namespace vitrine::exhibits
