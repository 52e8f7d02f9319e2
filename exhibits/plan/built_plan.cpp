#include "exhibits/plan/built_plan.hpp"

#include <algorithm>

#include "exhibits/plan/sight.hpp"

namespace vitrine::exhibits {

BuiltPlan::BuiltPlan(SceneTree& tree, Workers& workers, const Typesetter& typesetter,
                     std::shared_ptr<const Building> building, const PlanChunks* earlier,
                     Prompts prompts)
    : tree_(tree),
      typesetter_(typesetter),
      prompts_(std::move(prompts)),
      building_(std::move(building)),
      layers_(tree, workers, typesetter, building_, earlier) {}

BuiltPlan::~BuiltPlan() {
  for (const auto& entry : maps_) {
    tree_.despawn(entry.second.node());
  }
}

void BuiltPlan::house(NodeId node, const Placement& placement) {
  constexpr float broadest_piece = 3;
  const Survey& survey = building_->survey;
  const int own = building_->bay_before(placement.position, placement.yaw);
  if (own == no_bay) {
    return;
  }
  std::vector<int> bays = bays_within(survey, placement.position, broadest_piece);
  std::erase_if(
      bays, [&](int bay) { return survey.bays()[bay].enclosure != survey.bays()[own].enclosure; });
  housed_.push_back({node, std::move(bays)});
}

void BuiltPlan::show_logo(std::shared_ptr<const WallPicture> logo) {
  logo_ = std::move(logo);
  for (auto& entry : maps_) {
    entry.second.show_logo(logo_);
  }
}

void BuiltPlan::update(const glm::vec3& eye) {
  if (layers_.update(eye)) {
    for (const auto& [node, bays] : housed_) {
      tree_[node].visible =
          std::ranges::any_of(bays, [&](int bay) { return layers_.in_sight(bay); });
    }
    for (std::size_t index = 0; index < building_->maps.size(); ++index) {
      const Placement& placement = building_->maps[index];
      if (layers_.in_sight(building_->bay_before(placement.position, placement.yaw))) {
        const auto [map, is_new] =
            maps_.try_emplace(index, tree_, typesetter_, *building_, placement, prompts_);
        if (is_new && logo_) {
          map->second.show_logo(logo_);
        }
      } else if (const auto unseen = maps_.extract(index)) {
        tree_.despawn(unseen.mapped().node());
      }
    }
  }
  for (auto& entry : maps_) {
    entry.second.mark({eye.x, eye.z});
  }
}

std::optional<GlideRequest> BuiltPlan::on_pointer(const pointers::PointerEvent& event,
                                                  const camera::WalkableArea& area) const {
  if (event.action != pointers::PointerAction::click || !event.hit) {
    return std::nullopt;
  }
  const glm::vec3& point = event.hit->point;
  const auto map = std::ranges::find(
      maps_, event.target(), [](const auto& entry) { return entry.second.node().packed(); });
  const bool from_above = event.target() == pointers::no_target && std::abs(point.y) < 0.03F &&
                          event.ray.origin.y > building_->height;
  if (map == maps_.end() && !from_above) {
    return std::nullopt;
  }
  const glm::vec2 wanted = from_above ? glm::vec2(point.x, point.z) : map->second.spot_at(point);
  const std::optional<glm::dvec2> spot = area.nearest_clear(wanted, design_body_radius);
  const int bay = spot ? building_->survey.bay_under(*spot) : no_bay;
  if (bay == no_bay) {
    return std::nullopt;
  }
  // Facing across the room or, from its middle, north as on the map.
  const glm::dvec2 inward = glm::dvec2(building_->floor_of(bay).centre()) - *spot;
  const double yaw = glm::length(inward) > 1 ? std::atan2(inward.x, inward.y) : glm::radians(180.0);
  return GlideRequest{.viewpoint = camera::viewpoint_facing(*spot, yaw, design_eye_height)};
}

}  // namespace vitrine::exhibits
