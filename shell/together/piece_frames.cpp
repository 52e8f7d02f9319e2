#include "shell/together/piece_frames.hpp"

#include "exhibits/scene/figure.hpp"
#include "exhibits/scene/intersection.hpp"
#include "exhibits/scene/traversal.hpp"
#include "exhibits/scene/turnable.hpp"
#include "exhibits/venue/built_scene.hpp"

namespace vitrine::shell {
namespace {

PieceFrame frame_for(const exhibits::Site& site, const exhibits::Exhibit& exhibit) {
  const auto* turnable = dynamic_cast<const exhibits::Turnable*>(&exhibit);
  const glm::mat4 turned = site.tree.world_from(site.root) *
                           (turnable != nullptr ? turnable->piece_turn() : glm::mat4(1));
  const glm::mat4 shown_from_rest = turned * glm::inverse(site.placement.matrix());
  if (site.figure && !site.figure->outline.empty()) {
    return {shown_from_rest, render::bounds_of(site.figure->outline),
            site.tree.world_from(site.figure->node)};
  }
  return {shown_from_rest, site.piece, turned};
}

const exhibits::BuiltExhibit* shown_exhibit(exhibits::Venue& venue, std::string_view id) {
  const exhibits::SceneTree& tree = venue.built_scene().tree();
  for (const exhibits::BuiltExhibit& built : venue.built_scene().exhibits()) {
    if (built.spec.id == id && tree[built.site.root].visible) {
      return &built;
    }
  }
  return nullptr;
}

}  // namespace

std::optional<glm::dvec3> PieceFrame::on_piece(const glm::dvec3& shown) const {
  constexpr float margin = 0.05F;  // of its size
  const glm::dvec4 point(shown, 1);
  if (render::distance_to(box, glm::inverse(world_from_box) * point) >
      margin * glm::length(box.size())) {
    return std::nullopt;
  }
  return glm::inverse(shown_from_rest) * point;
}

std::optional<PieceFrame> frame_of(exhibits::Venue& venue, std::string_view exhibit) {
  const exhibits::BuiltExhibit* built = shown_exhibit(venue, exhibit);
  return built != nullptr ? std::optional(frame_for(built->site, *built->exhibit)) : std::nullopt;
}

glm::dvec3 seen_point(exhibits::Venue& venue, std::string_view exhibit, const pointers::Ray& ray,
                      const pointers::Hit& hit) {
  float nearest = glm::distance(ray.origin, hit.point);
  glm::dvec3 point = hit.point;
  const auto scan = [&](const exhibits::Node& node, const exhibits::Resolved& state) {
    for (const render::Part& part : node.parts) {
      if (state.touch != exhibits::Touch::none || part.material->shading != render::Shading::lit) {
        continue;
      }
      const glm::mat4 local = glm::inverse(state.world_from_node * part.transform);
      const exhibits::LocalRay along{local * glm::vec4(ray.origin, 1),
                                     local * glm::vec4(ray.direction, 0)};
      const auto distance = exhibits::enter_box(along, part.mesh->bounds)
                                ? exhibits::scan_mesh(along, *part.mesh)
                                : std::nullopt;
      if (distance && *distance < nearest) {
        nearest = *distance;
        point = ray.at(nearest);
      }
    }
  };
  if (const exhibits::BuiltExhibit* built = shown_exhibit(venue, exhibit)) {
    exhibits::for_each_shown_from(built->site.tree, built->site.root, {}, ray.origin, scan);
  }
  return point;
}

std::optional<room::Piece> piece_in_view(exhibits::Venue& venue, const camera::Pose& eye) {
  constexpr double farthest = 12;
  constexpr double widest_cosine = 0.85;
  const glm::dvec3 gaze = camera::look_direction(eye);
  const exhibits::BuiltExhibit* best = nullptr;
  double best_cosine = widest_cosine;
  for (const exhibits::BuiltExhibit& built : venue.built_scene().exhibits()) {
    if (built.spec.id == venue.focus()) {
      best = &built;
      break;
    }
    const glm::dvec3 way = built.site.viewpoint.target - eye.position;
    const double distance = glm::length(way);
    if (distance < farthest && glm::dot(way, gaze) > best_cosine * distance) {
      best = &built;
      best_cosine = glm::dot(way, gaze) / distance;
    }
  }
  if (best == nullptr) {
    return std::nullopt;
  }
  const PieceFrame frame = frame_for(best->site, *best->exhibit);
  const float scale = render::greatest_scale(frame.world_from_box);
  return room::Piece{frame.world_from_box * glm::dvec4(frame.box.centre(), 1),
                     scale * glm::length(frame.box.size()) / 2};
}

}  // namespace vitrine::shell
