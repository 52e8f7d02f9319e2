#include "exhibits/stage/gallery/doors.hpp"

#include <algorithm>
#include <optional>

#include "exhibits/stage/light/baked_box.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr glm::vec2 leaf_size{0.84F, 2.4F};
constexpr float casing_width = 0.11F;

std::optional<float> free_door_centre(const StagePlan& plan) {
  constexpr float room_for_a_label = 0.75F;
  constexpr float reach = leaf_size.x + casing_width;
  const float wall_z = -plan.floor_size.y / 2;
  const auto is_free = [&](float x) {
    return std::ranges::none_of(plan.subjects, [&](const Subject& subject) {
      return subject.centre.z < wall_z + 0.5F &&
             std::abs(subject.centre.x - x) < reach + subject.size.x / 2 + room_for_a_label;
    });
  };
  constexpr float step = 0.2F;
  for (int steps = 0; static_cast<float>(steps) * step + reach + 0.4F < plan.floor_size.x / 2;
       ++steps) {
    for (const float side : {step, -step}) {
      if (const float x = static_cast<float>(steps) * side; is_free(x)) {
        return x;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void add_doors(render::Mesh& mesh, LightAtlas& atlas, const StagePlan& plan) {
  const std::optional<float> centre = free_door_centre(plan);
  if (!centre) {
    return;
  }
  const auto add = [&](const glm::vec2& foot, const glm::vec3& size, std::uint32_t rgb) {
    const glm::vec3 place{*centre + foot.x, foot.y + size.y / 2, (size.z - plan.floor_size.y) / 2};
    add_baked_box(mesh, atlas, {place, size * 0.5F}, render::srgb(rgb), 0.1F);
  };
  add({0, 0}, {2 * leaf_size.x, leaf_size.y, 0.022F}, 0x2A2420);
  add({0, leaf_size.y}, {2 * (leaf_size.x + casing_width), casing_width, 0.05F}, 0xFFFFFD);
  for (const float side : {-1.0F, 1.0F}) {
    const float middle = side * leaf_size.x / 2;
    add({side * (leaf_size.x + casing_width / 2), 0}, {casing_width, leaf_size.y, 0.05F}, 0xFFFFFD);
    add({middle, 0.012F}, {leaf_size.x - 0.014F, leaf_size.y - 0.022F, 0.03F}, 0x80654B);
    add({middle, 0.24F}, {leaf_size.x - 0.3F, 0.62F, 0.04F}, 0x765B43);
    add({middle, 1.04F}, {leaf_size.x - 0.3F, 1.18F, 0.04F}, 0x765B43);
    add({side * 0.07F, 0.92F}, {0.026F, 0.42F, 0.07F}, 0xD8BE88);
  }
}

}  // namespace vitrine::exhibits
