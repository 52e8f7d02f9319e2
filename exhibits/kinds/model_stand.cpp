#include "exhibits/kinds/model_stand.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float label_inset = 0.025F;  // from the edges of the plinth's face

float longest_side(const glm::vec3& size) {
  return std::max({size.x, size.y, size.z});
}

Furniture plinth_under(const glm::vec3& size) {
  constexpr float platform_height = 0.18F;
  const float breadth = std::max(size.x, size.z);
  const bool large = size.y > 1.7F || breadth > 2.0F;
  // The middle of a piece comes a little below the eye, and a broad one lies lower.
  const bool tiny = longest_side(size) < 0.15F;
  const float highest = breadth > 1.1F ? 0.75F : tiny ? 1.25F : 1.08F;
  const float height = large ? platform_height : std::clamp(1.36F - size.y / 2, 0.4F, highest);
  const glm::vec2 footprint(size.x, size.z);
  return {.kind = FurnitureKind::plinth,
          .size = glm::max(glm::max(footprint, breadth * 0.6F) + (large ? 0.5F : 0.14F),
                           tiny ? 0.32F : 0.42F),
          .height = height};
}

// The nearest spot from which every corner of the piece is in view, with some air round it.
float distance_to_see(const render::Box& piece, float nearest) {
  const glm::vec3 target = piece.centre();
  for (float distance = nearest;; distance *= 1.02F) {
    const glm::mat4 view = glm::lookAt({0, design_eye_height, distance}, target, {0, 1, 0});
    const auto seen = [&](float y, float z) {
      const glm::vec3 corner = view * glm::vec4(piece.max.x, y, z, 1);
      return corner.x <= -corner.z * widest_piece &&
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

}  // namespace

std::optional<float> given_scale(const ModelSizing& sizing, const glm::vec3& size) {
  if (!sizing.given()) {
    return std::nullopt;
  }
  const std::optional<float> height = sizing.height ? sizing.height : sizing.measured.height;
  const float scale = height                   ? *height / size.y
                      : sizing.metres_per_unit ? *sizing.metres_per_unit
                                               : *sizing.measured.across / std::max(size.x, size.z);
  const float longest = longest_side(size) * scale;
  return longest >= 0.001F && longest <= longest_model_side ? std::optional(scale) : std::nullopt;
}

float fitted_scale(const glm::vec3& size) {
  const float measure = std::max({size.x / 0.68F, size.y / 0.8F, size.z / 0.68F});
  return measure > 1e-30F ? 1 / measure : 1;
}

ModelStand model_stand(const glm::vec3& piece_size, const CardStyle& label) {
  ModelStand stand{.piece_size = piece_size, .plinth = plinth_under(piece_size), .label = label};
  const glm::vec2 half = stand.plinth.size / 2.0F;
  // From any nearer, a head is seen from above. Only what is tiny is worth that.
  const float longest = longest_side(piece_size);
  const float nearest =
      std::max(half.y + design_body_radius + 0.05F, std::min(2.8F * longest, 1.25F));
  stand.distance = distance_to_see(box_on(stand.plinth, piece_size), nearest);
  stand.label.width = std::min(label.width, stand.plinth.size.x - 2 * label_inset);
  stand.label.max_height = std::min(label.max_height, stand.plinth.height - 2 * label_inset);
  stand.label_foot = {0, label_inset, half.y};
  return stand;
}

Space ModelStand::space() const {
  const render::Box piece = box_on(plinth, piece_size);
  const glm::vec3 corner(plinth.size.x / 2, 0, plinth.size.y / 2);
  Space space{.piece = piece,
              .extent = piece,
              .furniture = {plinth},
              .view_spot = {0, distance},
              .view_target = piece.centre()};
  space.extent.include(render::Box{-corner, corner});
  // The piece is solid up to its top, though a platform is as low as a step.
  space.barriers = {{.size = {piece_size.x, piece_size.z}, .height = piece.max.y}};
  return space;
}

glm::mat4 ModelStand::label_place(const glm::vec2& size) const {
  const float foot = std::max(label_foot.y, plinth.height - 0.05F - size.y);
  return moved_to({label_foot.x, foot + size.y / 2, label_foot.z});
}

}  // namespace vitrine::exhibits
