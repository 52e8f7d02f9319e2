#include "exhibits/kinds/model_stand.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/framing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float lectern_slant = glm::radians(28.0F);
constexpr float lectern_depth = 0.24F;

float longest_side(const glm::vec3& size) {
  return std::max({size.x, size.y, size.z});
}

Furniture plinth_under(const glm::vec3& size) {
  constexpr float platform_height = 0.18F;
  const float breadth = std::max(size.x, size.z);
  const bool large = size.y > 1.7F || breadth > 2.0F;
  // The middle of a piece comes a little below the eye, and a broad one lies lower.
  const float highest = breadth > 1.1F ? 0.75F : 1.08F;
  const float height = large ? platform_height : std::clamp(1.36F - size.y / 2, 0.4F, highest);
  const glm::vec2 footprint(size.x, size.z);
  return {.kind = FurnitureKind::plinth,
          .size = glm::max(glm::max(footprint, breadth * 0.6F) + (large ? 0.5F : 0.14F), 0.42F),
          .height = height};
}

// The nearest spot from which every corner of the piece is in view, with some air round it.
float distance_to_see(const render::Box& piece, float nearest) {
  const glm::vec3 target = piece.centre();
  for (float distance = nearest;; distance *= 1.02F) {
    const glm::mat4 view = glm::lookAt({0, design_eye_height, distance}, target, {0, 1, 0});
    const auto seen = [&](float y, float z) {
      const glm::vec3 corner = view * glm::vec4(piece.max.x, y, z, 1);
      return corner.x <= -corner.z * half_view().x * 0.52F &&
             std::abs(corner.y) <= -corner.z * half_view().y * 0.86F;
    };
    if (seen(piece.min.y, piece.max.z) && seen(piece.max.y, piece.max.z) &&
        seen(piece.max.y, piece.min.z)) {
      return distance;
    }
  }
}

render::Box box_on(const Furniture& plinth, const glm::vec3& size) {
  return {{-size.x / 2, plinth.height, -size.z / 2},
          {size.x / 2, plinth.height + size.y, size.z / 2}};
}

glm::mat4 label_face(const glm::vec3& foot, const glm::vec2& size) {
  return glm::rotate(moved_to(foot), -lectern_slant, {1, 0, 0}) * moved_to({0, size.y / 2, 0});
}

}  // namespace

std::optional<float> given_scale(const ModelSizing& sizing, const glm::vec3& size) {
  if (!sizing.given()) {
    return std::nullopt;
  }
  const float scale = sizing.height ? *sizing.height / size.y : *sizing.metres_per_unit;
  const float longest = longest_side(size) * scale;
  return longest >= 0.001F && longest <= longest_model_side ? std::optional(scale) : std::nullopt;
}

float fitted_scale(const glm::vec3& size) {
  const float measure = std::max({size.x / 0.68F, size.y / 0.8F, size.z / 0.68F});
  return measure > 1e-30F ? 1 / measure : 1;
}

ModelStand stand_for(const glm::vec3& piece_size, const Caption& caption, Surround surround) {
  ModelStand stand{.piece_size = piece_size, .plinth = plinth_under(piece_size)};
  const glm::vec2 half = stand.plinth.size / 2.0F;
  const render::Box piece = box_on(stand.plinth, piece_size);
  stand.distance = distance_to_see(piece, half.y + design_body_radius + 0.12F);

  // The lectern stands to the right, and for a large piece out in front, where it can stay small.
  const float pitch = std::atan2(piece.centre().y - design_eye_height, stand.distance);
  const float foot_height = pitch > 0 ? 1.2F : 1.0F;
  const float ahead = std::min(stand.distance - half.y * 0.35F, 2.0F);
  const float depth = ahead * std::cos(pitch) + (foot_height - design_eye_height) * std::sin(pitch);
  stand.label = placard_style(caption, depth + 0.06F, surround);
  const float past_piece = piece.max.x * ahead / (stand.distance - piece.max.z * 0.5F);
  const bool beside_plinth = stand.distance - ahead < half.y + lectern_depth;
  const float left = std::max(past_piece, beside_plinth ? half.x : 0.5F) + 0.06F;
  stand.label_foot = {left + stand.label.width / 2, foot_height, stand.distance - ahead};
  return stand;
}

Space ModelStand::space() const {
  const render::Box piece = box_on(plinth, piece_size);
  const glm::vec3 corner(plinth.size.x / 2, 0, plinth.size.y / 2);
  const glm::vec3 half_label(label.width / 2, 0, lectern_depth / 2);
  const glm::vec3 post = label_foot - glm::vec3(0, 0, lectern_depth / 4);
  Space space{.piece = piece,
              .extent = piece,
              .furniture = {plinth},
              .view_spot = {0, distance},
              .view_target = piece.centre()};
  space.extent.include(render::Box{-corner, corner});
  space.extent.include(render::Box{post - half_label, post + half_label});
  // The piece is solid up to its top, though a platform is as low as a step.
  space.barriers = {{.size = {piece_size.x, piece_size.z}, .height = piece.max.y},
                    {.position = {post.x, post.z}, .size = {0.1F, 0.1F}, .height = label_foot.y}};
  return space;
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
