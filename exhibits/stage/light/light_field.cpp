#include "exhibits/stage/light/light_field.hpp"

#include <algorithm>
#include <array>

#include "render/contrast.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float occlusion_reach = 1.8F;
constexpr float penumbra_slope = 0.075F;

float signed_distance(const Occluder& occluder, const glm::vec3& own_point) {
  const glm::vec3 beyond = glm::abs(own_point) - occluder.box.half_size + occluder.rounding;
  return glm::length(glm::max(beyond, 0.0F)) +
         std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0F) - occluder.rounding;
}

float distance_to_segment(const glm::vec3& point, const glm::vec3& from, const glm::vec3& to) {
  const glm::vec3 along = to - from;
  const float share = glm::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.F, 1.F);
  return glm::distance(point, from + along * share);
}

// Spheres of growing size that touch the surface: how far an occluder reaches into each.
float openness(const Occluder& occluder, const glm::vec3& point, const glm::vec3& normal) {
  struct Probe {
    float radius;
    float weight;
  };
  constexpr std::array<Probe, 4> probes{
      {{0.05F, 0.42F}, {0.16F, 0.36F}, {0.42F, 0.46F}, {0.9F, 0.25F}}};
  const glm::vec3 own_point = occluder.box.unturned(point - occluder.box.centre);
  const glm::vec3 own_normal = occluder.box.unturned(normal);
  const float clearance = signed_distance(occluder, own_point);
  float open = 1;
  for (const auto& [radius, weight] : probes) {
    if (clearance < 2 * radius) {
      const float distance = signed_distance(occluder, own_point + own_normal * radius);
      const float depth = glm::clamp(1 - distance / radius, 0.0F, 1.0F);
      open *= 1 - weight * occluder.opacity * depth * (0.3F + 0.7F * depth);
    }
  }
  return open;
}

// The share of a lamp that shows past an occluder, from how narrowly the ray to it misses.
float visibility(const Occluder& occluder, const glm::vec3& point, const glm::vec3& to_lamp,
                 float lamp_distance) {
  const glm::vec3 from = occluder.box.unturned(point - occluder.box.centre);
  const glm::vec3 along = occluder.box.unturned(to_lamp);
  const float closest = -glm::dot(from, along);
  const float bound = glm::length(occluder.box.half_size) + penumbra_slope * lamp_distance;
  const float half_chord_squared = bound * bound - glm::dot(from, from) + closest * closest;
  if (half_chord_squared <= 0) {
    return 1;
  }
  float low = std::max(closest - std::sqrt(half_chord_squared), 0.0F);
  float high = std::min(closest + std::sqrt(half_chord_squared), lamp_distance);
  if (low >= high) {
    return 1;
  }
  const float slope = penumbra_slope + occluder.rounding * 0.1F;
  const auto miss = [&](float t) {
    return signed_distance(occluder, from + along * t) / (slope * t + 0.012F);
  };
  // The miss has one valley, since the occluder is convex: narrow in on it by the golden ratio.
  constexpr float golden = 0.618034F;
  float inner = glm::mix(low, high, golden);
  float least = miss(inner);
  for (int step = 0; step < 9 && least > -1; ++step) {
    const float other = low + high - inner;
    const float other_miss = miss(other);
    const bool better = other_miss < least;
    ((other < inner) == better ? high : low) = better ? inner : other;
    inner = better ? other : inner;
    least = std::min(least, other_miss);
  }
  return 1 - occluder.opacity * (1 - glm::smoothstep(-1.0F, 1.0F, least));
}

bool may_light(const Lamp& lamp, const glm::vec3& centre, float radius) {
  const float distance = glm::distance(centre, lamp.position);
  if (distance <= radius || distance > lamp.reach + radius) {
    return distance <= radius;
  }
  const float cosine = glm::dot(centre - lamp.position, lamp.direction) / distance;
  return std::acos(glm::clamp(cosine, -1.0F, 1.0F)) <
         std::acos(lamp.cos_outer) + std::asin(radius / distance);
}

}  // namespace

LightField LightField::around(const render::Box& region, const glm::vec3& normal) const {
  const glm::vec3 centre = region.centre();
  const float radius = glm::length(region.size()) * 0.5F;
  LightField part{.ambient = ambient, .wall_paint = wall_paint};
  for (const Lamp& lamp : lamps) {
    if (glm::dot(lamp.position - centre, normal) > 0 && may_light(lamp, centre, radius)) {
      part.lamps.push_back(lamp);
    }
  }
  for (const Occluder& occluder : occluders) {
    const UprightBox& box = occluder.box;
    const float bound = glm::length(box.half_size) + radius;
    const auto in_the_way = [&](const Lamp& lamp) {
      return distance_to_segment(box.centre, centre, lamp.position) < bound + 0.4F;
    };
    // What lies behind the surface, as its own box does, casts nothing on it.
    const float standing_out = glm::dot(box.centre - centre, normal) +
                               glm::dot(glm::abs(box.unturned(normal)), box.half_size);
    if (standing_out > 0.005F && (glm::distance(box.centre, centre) < bound + occlusion_reach ||
                                  std::ranges::any_of(part.lamps, in_the_way))) {
      part.occluders.push_back(occluder);
    }
  }
  return part;
}

glm::vec3 LightField::light_at(const glm::vec3& point, const glm::vec3& normal) const {
  float open = 1;
  for (const Occluder& occluder : occluders) {
    open *= occluder.dims_ambient ? openness(occluder, point, normal) : 1;
  }
  glm::vec3 direct{0};
  for (const Lamp& lamp : lamps) {
    const float distance = glm::distance(lamp.position, point);
    const glm::vec3 to_lamp = (lamp.position - point) / distance;
    float share =
        glm::smoothstep(lamp.cos_outer, lamp.cos_inner, -glm::dot(to_lamp, lamp.direction)) *
        std::max(glm::dot(to_lamp, normal), 0.0F) *
        (1 - glm::smoothstep(0.7F * lamp.reach, lamp.reach, distance));
    for (auto occluder = occluders.begin(); share > 0.002F && occluder != occluders.end();
         ++occluder) {
      share *= visibility(*occluder, point, to_lamp, distance);
    }
    // A lens that spreads the beam evens out what the inverse square would make a hot spot.
    direct += lamp.intensity * (share / distance);
  }
  if (wall_paint) {
    const float given_back = glm::smoothstep(0.0F, 0.7F, render::luminance(*wall_paint));
    const glm::vec3 base = ambient(point, normal) * glm::mix(0.6F, 1.0F, given_back);
    return base * open + (1.07F - base) * glm::tanh(2.7F * direct) * (0.5F + 0.5F * open);
  }
  // Where pools overlap, a designer would dim the lamps.
  direct /= std::max(1.0F, 0.6F + 0.6F * direct.r);
  return ambient(point, normal) * open + direct * (0.5F + 0.5F * open);
}

}  // namespace vitrine::exhibits
