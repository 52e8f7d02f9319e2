#include "packaging/compat/exhibits/kinds/model_stand.hpp"

#include <algorithm>
#include <array>

#include <glm/gtc/matrix_transform.hpp>

#include "packaging/compat/exhibits/kinds/framing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

glm::mat4 label_face(const glm::vec3& foot, const glm::vec2& size) {
  return glm::rotate(moved_to(foot), glm::radians(-28.0F), {1, 0, 0}) *
         moved_to({0, size.y / 2, 0});
}

}  // namespace

ModelStand stand_for(const glm::vec3& piece_size, const Caption& caption, Surround surround) {
  ModelStand stand = model_stand(piece_size, {});
  const glm::vec3 eye(0, design_eye_height, stand.distance);
  const glm::vec3 gaze = glm::normalize(stand.space().view_target - eye);
  stand.label_foot = {0, 1, std::max(stand.plinth.size.y / 6, stand.distance - 2)};
  stand.label = placard_style(caption, glm::dot(stand.label_foot - eye, gaze) + 0.06F, surround);
  stand.label_foot.x = (stand.plinth.size.x + stand.label.width) / 2 + 0.06F;
  return stand;
}

render::Part lectern_part(float height, const glm::vec2& label_size) {
  const glm::mat4 face = label_face({0, height, 0}, label_size);
  const glm::vec3 head = face * glm::vec4(0, std::min(0.0F, 0.06F - label_size.y / 2), -0.014F, 1);
  constexpr float post = 0.009F;
  const std::array<glm::vec2, 6> profile{{{0.11F, 0},
                                          {0.11F, 0.008F},
                                          {0.11F, 0.008F},
                                          {post, 0.012F},
                                          {post, 0.012F},
                                          {post, head.y}}};
  const auto level = [&](std::span<const glm::vec2> foot, int foot_sides, int post_sides,
                         float bevel) {
    render::Mesh metal;
    const glm::mat4 under_head = moved_to({head.x, 0, head.z});
    render::append(metal, render::lathe_mesh(foot, foot_sides), under_head);
    render::append(metal, render::lathe_mesh(std::span(profile).subspan(4, 2), post_sides),
                   under_head);
    render::append(metal, render::box_mesh({label_size + 0.008F, 0.008F}, bevel),
                   face * moved_to({0, 0, -0.004F}));
    return metal;
  };
  render::Mesh coarse = level(std::span(profile).subspan(2, 2), 8, 4, 0);
  coarse.error = 0.009F;
  render::Mesh fine = level(std::span(profile).first(4), 20, 10, 0.002F);
  fine.coarser = render::share(std::move(coarse));
  return {render::share(std::move(fine)),
          render::share(render::Material{
              .base_color = render::srgb(0x35332F), .metallic = 0.6F, .roughness = 0.45F})};
}

std::vector<render::Part> lectern_parts(const ModelStand& stand, const render::Part& lectern,
                                        const Card& label) {
  const glm::vec3& foot = stand.label_foot;
  const glm::mat4 face = label_face(foot, label.size);
  std::vector<render::Part> parts{{lectern.mesh, lectern.material, moved_to({foot.x, 0, foot.z})}};
  for (const render::Part& part : label.parts) {
    parts.push_back({part.mesh, part.material, face * part.transform});
  }
  return parts;
}

}  // namespace vitrine::exhibits
