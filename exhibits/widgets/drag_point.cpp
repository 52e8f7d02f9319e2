#include "exhibits/widgets/drag_point.hpp"

#include <glm/gtc/quaternion.hpp>

#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

DragPoint::DragPoint(const WidgetSite& site) : Widget(site, Touch::handle) {
  const float reach = control_height * site.text_size / 2;
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  node().parts = {
      {render::share(render::sphere_mesh(reach * 0.42F)),
       render::share(render::Material{
           .base_color = accent, .roughness = 0.3F, .emissive = 0.55F * glm::vec3(accent)})}};
  node().pick_shapes = {{render::share(render::sphere_mesh(reach, 12))}};
}

std::optional<pointers::Ray> DragPoint::pulled(const pointers::PointerEvent& event) {
  const bool holds = follow_grip(event);
  node().highlight = gripped() ? 1 : 0;
  if (!holds) {
    return std::nullopt;
  }
  const glm::mat4 parent_from_world = glm::inverse(site().tree.world_from(site().parent));
  const glm::vec3 origin = parent_from_world * glm::vec4(event.ray.origin, 1);
  const glm::vec3 aim = glm::normalize(glm::mat3(parent_from_world) * event.ray.direction);
  if (event.action == pointers::PointerAction::press) {
    const glm::vec3 to_centre = glm::normalize(glm::vec3(node().transform[3]) - origin);
    centre_from_aim_ = glm::mat3_cast(glm::quat(aim, to_centre));
    return std::nullopt;
  }
  return pointers::Ray{origin, centre_from_aim_ * aim};
}

}  // namespace vitrine::exhibits
