#include "exhibits/layout/ensemble.hpp"

#include <algorithm>

#include "exhibits/layout/cluster.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

// Its frames bring their own shadows, so what hangs asks only for a pool of light.
Ensemble joined_at(std::span<const Space> members, std::vector<glm::vec3> offsets) {
  const bool stands = members.front().mounting == Mounting::standing;
  Space whole{.mounting = stands ? Mounting::standing : Mounting::lettering, .view_spot = {0, 0}};
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Space& own = members[index];
    const glm::vec3& offset = offsets[index];
    const Placement frame{{offset.x, offset.z}};
    whole.piece.include(render::Box{own.piece.min + offset, own.piece.max + offset});
    whole.extent.include(render::Box{own.extent.min + offset, own.extent.max + offset});
    whole.view_spot.y = std::max(whole.view_spot.y, own.view_spot.y + offset.z);
    for (const Furniture& piece : own.furniture) {
      whole.furniture.push_back(within(frame, piece));
    }
    for (const Furniture& barrier : own.barriers) {
      whole.barriers.push_back(within(frame, barrier));
    }
  }
  whole.view_target = whole.piece.centre();
  return {std::move(whole), std::move(offsets)};
}

render::Box sign_box(const glm::vec3& centre, const glm::vec2& size) {
  return {centre - glm::vec3(size / 2.0F, 0), centre + glm::vec3(size / 2.0F, 0)};
}

}  // namespace

Ensemble hung_together(std::span<const Space> members, const glm::vec2& key_size) {
  constexpr float hanging_line = 1.52F;
  constexpr float lowest = 0.35F;
  constexpr float before_key = 0.16F;
  std::vector<glm::vec2> sizes;
  for (const Space& member : members) {
    sizes.emplace_back(member.extent.size());
  }
  const std::vector<glm::vec2> middles = cluster(sizes);
  float height = hanging_line;
  for (std::size_t index = 0; index < members.size(); ++index) {
    height = std::max(height, lowest + sizes[index].y / 2 - middles[index].y);
  }
  std::vector<glm::vec3> offsets;
  offsets.reserve(members.size());
  for (std::size_t index = 0; index < members.size(); ++index) {
    offsets.emplace_back(
        middles[index] + glm::vec2(0, height) - glm::vec2(members[index].extent.centre()), 0);
  }
  Ensemble ensemble = joined_at(members, std::move(offsets));
  Space& space = ensemble.space;
  ensemble.sign_centre = {space.extent.max.x + before_key + key_size.x / 2, 1.4F, 0};
  space.extent.include(sign_box(ensemble.sign_centre, key_size));
  return ensemble;
}

Ensemble stood_together(std::span<const Space> members) {
  constexpr float gap = 0.16F;
  float left = gap / 2;
  for (const Space& member : members) {
    left -= (member.extent.size().x + gap) / 2;
  }
  std::vector<glm::vec3> offsets;
  for (const Space& member : members) {
    offsets.emplace_back(left - member.extent.min.x, 0, 0);
    left += member.extent.size().x + gap;
  }
  return joined_at(members, std::move(offsets));
}

Ensemble under_title(const Space& lettering, const glm::vec2& title_size, bool from_right) {
  constexpr float gap = 0.16F;
  const float spare = (title_size.x - lettering.piece.size().x) / 2;
  Ensemble ensemble = joined_at({&lettering, 1}, {{from_right ? spare : -spare, 0, 0}});
  ensemble.sign_centre = {0, lettering.extent.max.y + gap + title_size.y / 2, 0};
  for (render::Box* box : {&ensemble.space.piece, &ensemble.space.extent}) {
    box->include(sign_box(ensemble.sign_centre, title_size));
  }
  return ensemble;
}

Berth member_berth(const Berth& whole, const Space& own, const glm::vec3& offset,
                   const camera::WalkableArea& area) {
  Berth berth = whole;
  berth.space = whole.scale < 1 ? shrunk(own, whole.scale, whole.rise) : own;
  berth.placement.position = whole.frame().to_world(glm::vec2(offset.x, offset.z));
  berth.placement.lift += offset.y * whole.scale;
  berth.viewpoint = clear_viewpoint(berth, area);
  return berth;
}

}  // namespace vitrine::exhibits
