#include "exhibits/venue/figure_view.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/layout/figure_fit.hpp"
#include "exhibits/scene/figure.hpp"
#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr glm::vec2 room_for_labels(94, 52);  // pixels
/// Over the viewer's left shoulder, from whichever side the figure is seen.
constexpr glm::vec3 to_key_light_in_view(-0.38F, 0.58F, 0.72F);

/// Moves the whole picture, as a shift of the lens would, so that nothing is seen from the side.
glm::mat4 picture_shift(const render::View& view, const glm::vec2& tangents) {
  glm::mat4 shear(1);
  shear[2] = {-tangents, 1, 0};
  return view.world_from_eye * shear * glm::inverse(view.world_from_eye);
}

/// Gives it its transform to the world, and returns the height that it takes of `area`.
float pin_heading(Node& heading, const ScreenPlane& screen, const ScreenArea& area) {
  render::Box box;
  for (const render::Part& part : heading.parts) {
    box.include(render::transformed(part.mesh->bounds, part.transform));
  }
  if (box.empty() || heading.tint.a <= 0) {
    heading.transform = screen.pinned_at(area.corner);
    return 0;
  }
  const float scale = std::min(1.0F, area.size.x / box.size().x);
  // In whole steps, or the figure would tremble as a slider changes the letters.
  const float half = 8 * std::ceil(std::max(box.max.y, -box.min.y) / 8) * scale;
  heading.transform = screen.pinned_at({area.centre().x, area.corner.y + half}, scale);
  return 2 * half;
}

}  // namespace

ScreenPlane::ScreenPlane(const Viewer& viewer)
    : view_(viewer.view), size_(docking_pixels(view_.right / view_.up, viewer.text_scale)) {}

glm::vec2 ScreenPlane::tangents_at(const glm::vec2& point) const {
  return (point - size_ / 2.0F) * glm::vec2(1, -1) * pixel();
}

glm::mat4 ScreenPlane::pinned_at(const glm::vec2& point, float scale) const {
  const float depth = 2.5F * std::max(view_.near_plane, 0.1F);
  return glm::scale(glm::translate(view_.world_from_eye, depth * glm::vec3(tangents_at(point), -1)),
                    glm::vec3(depth * pixel() * scale));
}

void fit_to_screen(const Site& site, const glm::mat4& stands_at, const Viewer& viewer,
                   ScreenArea area, bool arriving) {
  SceneTree& tree = site.tree;
  Figure& figure = *site.figure;
  const ScreenPlane screen(viewer);
  const float heading = pin_heading(tree[figure.heading], screen, area);
  area = {area.corner + glm::vec2(0, heading), area.size - glm::vec2(0, heading)};
  const glm::vec2 room = glm::max(area.size - room_for_labels, 0.8F * glm::abs(area.size));
  area.corner.x += (area.size.x - room.x) / 4;  // the numbers of an upright axis are on its left

  const camera::Viewpoint& viewpoint = site.viewpoint;
  const glm::dvec3 usual_eye = camera::at_height(viewpoint.spot, design_eye_height);
  const glm::mat4& view = viewer.view.world_from_eye;
  const glm::mat4 carried = arriving ? view * glm::inverse(camera::world_from_eye(
                                                  camera::looking_at(usual_eye, viewpoint.target)))
                                     : glm::mat4(1);
  const glm::vec3 target = carried * glm::vec4(viewpoint.target, 1);
  const glm::mat4 standing = carried * stands_at;
  const glm::mat4 placed = standing * tree[figure.node].transform;
  const glm::mat3 sight(camera::world_from_eye(camera::looking_at(viewer.view.position(), target)));
  // It is fitted as if from the usual distance, so that coming closer or zooming enlarges it.
  const FigureFit sized = fit_figure(figure.outline, glm::transpose(sight) * glm::mat3(placed),
                                     static_cast<float>(glm::distance(usual_eye, viewpoint.target)),
                                     room * screen.pixel() * viewer.zoom);
  Node& root = tree[site.root];
  root.transform =
      picture_shift(viewer.view, screen.tangents_at(area.centre()) - sized.middle / viewer.zoom) *
      glm::scale(moved_to(target), glm::vec3(sized.scale)) * moved_to(-placed[3]) * standing;
  root.to_key_light = glm::normalize(sight * to_key_light_in_view);
  root.screen_axes = glm::mat2x3(view[0], view[1]);
  figure.pixel = screen.pixel();

  const glm::dmat4 from_world = glm::inverse(glm::dmat4(root.transform));
  for (const NodeId pinned : {figure.heading, figure.panels[0].node, figure.panels[1].node}) {
    if (Node& node = tree[pinned]; node.visible) {
      node.transform = from_world * glm::dmat4(node.transform);
    }
  }
}

}  // namespace vitrine::exhibits
