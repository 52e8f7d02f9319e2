#include "shell/editor/marks.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"

namespace vitrine::shell {
namespace {

// Unlike any house's accent on a pale wall, and unlike each other for a colour-blind eye.
constexpr std::uint32_t selection_rgb = 0x1683F0;
constexpr std::uint32_t wrong_place_rgb = 0xE5321E;
constexpr std::uint32_t guide_rgb = 0x00A9B8;

// Round the foot of the piece itself, since from close by the floor is out of view.
float ring_height(const exhibits::Space& space) {
  return 0.01F + (space.mounting == exhibits::Mounting::standing ? space.piece.min.y : 0);
}

glm::mat4 filling(const render::Box& box) {
  return glm::scale(glm::translate(glm::mat4(1), box.centre()), box.size());
}

}  // namespace

exhibits::Berth as_loaded(exhibits::Berth berth, const exhibits::Site& site) {
  if (berth.space.mounting == exhibits::Mounting::standing && berth.scale == 1) {
    berth.space.piece = site.piece;
  }
  return berth;
}

Knobs::Knobs(const exhibits::Berth& berth, const glm::vec3& eye, bool resizable) {
  const exhibits::Space& space = berth.space;
  const exhibits::Placement& place = berth.placement;
  if (glm::length(space.piece.size()) < 5 * radius_at(place.to_world(space.piece.centre()), eye)) {
    return;
  }
  if (resizable) {
    const bool stands = space.mounting == exhibits::Mounting::standing;
    const glm::vec3 middle = space.piece.centre();
    const glm::vec3 top =
        stands ? glm::vec3(middle.x, space.piece.max.y, middle.z) : space.piece.max;
    const float clear = radius_at(place.to_world(top), eye);
    resize = place.to_world(top + clear * (stands ? glm::vec3(0, 1.5F, 0) : glm::vec3(0.6F)));
  }
  if (!space.furniture.empty()) {
    const glm::vec3 reach = glm::max(-space.extent.min, space.extent.max);
    ring_radius = glm::length(glm::vec2(reach.x, reach.z)) + 0.15F;
    turn = place.to_world(glm::vec3(0, ring_height(space), ring_radius));
  }
}

float Knobs::radius_at(const glm::vec3& knob, const glm::vec3& eye) {
  return glm::radians(0.7F) * glm::distance(knob, eye);
}

Marks::Marks()
    : cube_(render::share(render::box_mesh(glm::vec3(1)))),
      ball_(render::share(render::sphere_mesh(1, 16))),
      flat_(render::share(render::Material{.shading = render::Shading::unlit})),
      foremost_(
          render::share(render::Material{.shading = render::Shading::unlit, .foremost = true})),
      plaster_(render::share(render::Material{.roughness = 0.9F})) {}

void Marks::Pen::line(const glm::vec3& from, const glm::vec3& to, const glm::vec4& color) const {
  const float length = glm::distance(from, to);
  if (length < 1e-4F) {
    return;
  }
  const glm::vec3 way = (to - from) / length;
  const glm::vec3 nearest = from + way * std::clamp(glm::dot(eye_ - from, way), 0.0F, length);
  const float width = 0.0028F * glm::distance(nearest, eye_);
  const glm::mat4 along = render::aligned_with((from + to) / 2.0F, way);
  list_.world.push_back(
      {{marks_.cube_, marks_.flat_, glm::scale(along, {width, length + width, width})}, color});
}

void Marks::Pen::box_edges(const render::Box& box, const glm::mat4& world,
                           const glm::vec4& color) const {
  const auto corner = [&](unsigned bits) {
    const glm::bvec3 high((bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0);
    return glm::vec3(world * glm::vec4(glm::mix(box.min, box.max, high), 1));
  };
  for (unsigned bits = 0; bits < 8; ++bits) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((bits & axis) == 0 && (box.size().z > 0 || (bits & 4U) == 0)) {
        line(corner(bits), corner(bits | axis), color);
      }
    }
  }
}

void Marks::Pen::outline(const exhibits::Berth& berth, bool is_wrong) const {
  const glm::vec4 color = render::srgb(is_wrong ? wrong_place_rgb : selection_rgb);
  const glm::mat4 world = berth.placement.matrix();
  render::Box box = berth.space.piece;
  if (berth.space.mounting != exhibits::Mounting::standing) {
    box = {{glm::vec2(box.min) - 0.015F, box.max.z}, {glm::vec2(box.max) + 0.015F, box.max.z}};
  }
  box_edges(box, world, color);
  if (is_wrong) {  // crossed out, so that the colour is not all that says so
    const auto at = [&](float x, float y) {
      return glm::vec3(world * glm::vec4(x, y, box.max.z, 1));
    };
    line(at(box.min.x, box.min.y), at(box.max.x, box.max.y), color);
    line(at(box.min.x, box.max.y), at(box.max.x, box.min.y), color);
  }
}

void Marks::Pen::stand_ins(const exhibits::Berth& berth, bool is_wrong) const {
  for (const exhibits::Furniture& own : berth.space.furniture) {
    const exhibits::Furniture thing = exhibits::within(berth.placement, own);
    const glm::mat4 world = exhibits::Placement{thing.position, thing.yaw}.matrix();
    const bool is_well = thing.kind == exhibits::FurnitureKind::well;
    const glm::vec3 half(thing.size.x / 2, 0, thing.size.y / 2);
    const render::Box box{-half, half + glm::vec3(0, is_well ? 0.02F : thing.height, 0)};
    list_.world.push_back({{marks_.cube_, marks_.plaster_, world * filling(box)},
                           is_wrong ? glm::vec4(1, 0.3F, 0.25F, 0.8F) : glm::vec4(1, 1, 1, 0.8F)});
  }
}

void Marks::Pen::ring(const exhibits::Berth& berth, float radius) const {
  constexpr int steps = 32;
  const auto point = [&](int step) {
    const float angle = 2 * exhibits::half_turn * static_cast<float>(step) / steps;
    return berth.placement.to_world(
        glm::vec3(radius * std::sin(angle), ring_height(berth.space), radius * std::cos(angle)));
  };
  for (int step = 0; step < steps; ++step) {
    line(point(step), point(step + 1), render::srgb(selection_rgb));
  }
}

void Marks::Pen::knob(const glm::vec3& at, bool lit) const {
  const float radius = Knobs::radius_at(at, eye_) * (lit ? 1.3F : 1);
  list_.world.push_back(
      {{marks_.ball_, marks_.foremost_, filling({at - radius / 2, at + radius / 2})},
       render::srgb(selection_rgb),
       lit ? 1.0F : 0});
}

void Marks::Pen::guide(const exhibits::GuideLine& guide) const {
  const glm::vec4 color = render::srgb(guide_rgb);
  line(guide.from, guide.to, color);
  if (guide.kind == exhibits::GuideLine::Kind::even_gap) {
    for (const glm::vec3& end : {guide.from, guide.to}) {
      const glm::vec3 tick(0, 0.012F * glm::distance(end, eye_), 0);
      line(end - tick, end + tick, color);
    }
  }
}

}  // namespace vitrine::shell
