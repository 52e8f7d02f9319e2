// Where the boards that are no part of a scene stand.

#include <algorithm>

#include "shell/visit/visit.hpp"

namespace vitrine::shell {
namespace {

/// The sooner of `seen` and the place, close by, where a ray enters something that bars the way.
/// Pointers pass through a railing, yet it would hide the menu.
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

void Visit::update_boards(const Input& input) {
  mode_->attend(router_, menu_, world());
  const camera::Pose eye = mode_->pose();
  const pointers::Pick scene = [this, &eye](const pointers::Ray& ray) {
    const auto seen = venue_.pick(ray, eye.position);
    return on_foot() ? with_barriers(seen, ray, venue_.area()) : seen;
  };
  menu_.update({eye, mode_->name(), 1.0 * input.size.x / std::max(input.size.y, 1),
                venue_.exhibition().prompts},
               input.seconds, scene);
  if (menu_.is_open()) {
    guide_.hold();
  }
  bar_.update(input.seconds, scene);
}

void Visit::place_problem_sign() {
  if (still_.headset) {
    problem_sign_.float_before(mode_->pose(), venue_);
  } else {
    problem_sign_.pin_to(flat_view());
  }
}

}  // namespace vitrine::shell
