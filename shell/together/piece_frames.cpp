#include "shell/together/piece_frames.hpp"

#include "exhibits/venue/built_scene.hpp"

namespace vitrine::shell {
namespace {

room::Piece sphere_about(const exhibits::Site& site) {
  const render::Box box = render::transformed(site.piece, site.tree.world_from(site.root));
  return {box.centre(), glm::length(box.size()) / 2};
}

}  // namespace

std::optional<glm::dvec3> PieceFrame::on_piece(const glm::dvec3& point) const {
  constexpr float margin = 0.05F;  // of its size
  const glm::dvec3 own = glm::inverse(world_from_own) * glm::dvec4(point, 1);
  return render::distance_to(piece, own) <= margin * glm::length(piece.size()) ? std::optional(own)
                                                                               : std::nullopt;
}

std::optional<PieceFrame> frame_of(exhibits::Venue& venue, std::string_view exhibit) {
  const exhibits::SceneTree& tree = venue.built_scene().tree();
  for (const exhibits::BuiltExhibit& built : venue.built_scene().exhibits()) {
    if (built.spec.id == exhibit && tree[built.site.root].visible) {
      return PieceFrame{tree.world_from(built.site.root), built.site.piece};
    }
  }
  return std::nullopt;
}

std::optional<room::Piece> piece_in_view(exhibits::Venue& venue, const camera::Pose& eye) {
  if (const auto focused = venue.focused()) {
    return sphere_about(focused->site);
  }
  constexpr double farthest = 12;
  constexpr double widest_cosine = 0.85;
  const glm::dvec3 gaze = camera::look_direction(eye);
  const exhibits::Site* best = nullptr;
  double best_cosine = widest_cosine;
  for (const exhibits::BuiltExhibit& built : venue.built_scene().exhibits()) {
    const glm::dvec3 way = built.site.viewpoint.target - eye.position;
    const double distance = glm::length(way);
    if (distance < farthest && glm::dot(way, gaze) > best_cosine * distance) {
      best = &built.site;
      best_cosine = glm::dot(way, gaze) / distance;
    }
  }
  return best != nullptr ? std::optional(sphere_about(*best)) : std::nullopt;
}

}  // namespace vitrine::shell
