#include "shell/pointing/scene_layer.hpp"

#include <algorithm>

namespace vitrine::shell {
namespace {

/// The sooner of `seen` and the place, close by, where a ray enters something that bars the way.
std::optional<pointers::Hit> with_barriers(const std::optional<pointers::Hit>& seen,
                                           const pointers::Ray& ray,
                                           const camera::WalkableArea& area) {
  constexpr int steps = 40;
  const float reach = std::min(seen ? seen->distance : 2, 2.0F);
  const glm::dvec2 from = camera::on_floor(ray.origin);
  const auto barriers = area.footprints_in(camera::Extent{from, from}.grown(reach));
  for (int step = 1; step < steps; ++step) {
    const float distance = reach * static_cast<float>(step) / steps;
    const glm::vec3 point = ray.at(distance);
    if (std::ranges::any_of(barriers, [&](const camera::Footprint* barrier) {
          return point.y <= barrier->top &&
                 camera::separation(*barrier, camera::on_floor(point)).distance <= 0;
        })) {
      return pointers::Hit{.distance = distance, .point = point};
    }
  }
  return seen;
}

}  // namespace

std::optional<pointers::Hit> SceneLayer::pick(
    const pointers::Ray& ray, const std::optional<pointers::Hit>& /*behind*/) const {
  return visitor_.venue().pick(ray, visitor_.pose().position);
}

std::optional<pointers::Hit> SceneLayer::obstacle_along(const pointers::Ray& ray) const {
  const std::optional<pointers::Hit> seen = pick(ray, std::nullopt);
  return visitor_.on_foot() ? with_barriers(seen, ray, visitor_.venue().area()) : seen;
}

bool SceneLayer::handle(const pointers::PointerEvent& event) {
  request_ = visitor_.venue().handle(event);
  return true;
}

std::vector<exhibits::ControlPlace> SceneLayer::controls(const camera::Pose& eye) const {
  const exhibits::Venue& venue = visitor_.venue();
  std::vector<exhibits::ControlPlace> places = venue.controls(eye.position);
  std::erase_if(places, [&venue](const exhibits::ControlPlace& place) {
    const std::optional<std::string> owner = venue.exhibit_at(place.target);
    return owner && venue.focus() && owner != venue.focus();
  });
  return places;
}

void SceneLayer::draw(render::DrawList& list) const {
  visitor_.venue().draw(list, visitor_.pose().position);
}

}  // namespace vitrine::shell
