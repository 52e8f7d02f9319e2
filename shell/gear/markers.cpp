#include "shell/gear/markers.hpp"

#include <algorithm>
#include <cmath>

#include "shell/gear/parts.hpp"

namespace vitrine::shell::xr {
namespace {

constexpr int band_steps = 48;
constexpr std::uint32_t refusal_rgb = 0x8A8F99;

// A flat ring that faces +Z from `z`. It runs clockwise from the top, for so many of its steps.
render::Mesh band_mesh(float inner, float outer, float z, int steps = band_steps) {
  render::Mesh mesh;
  for (int step = 0; step <= steps; ++step) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step) / band_steps;
    const glm::vec2 way(std::sin(angle), std::cos(angle));
    const auto next = static_cast<std::uint32_t>(mesh.positions.size());
    mesh.positions.insert(mesh.positions.end(), {{way * inner, z}, {way * outer, z}});
    if (step > 0) {
      mesh.indices.insert(mesh.indices.end(),
                          {next - 2, next, next + 1, next - 2, next + 1, next - 1});
    }
  }
  return mesh;
}

render::Mesh cross_mesh() {
  render::Mesh mesh;
  for (const float degrees : {-45.0F, 45.0F}) {
    render::append(mesh, render::box_mesh({2, 0.4F, 0.1F}),
                   glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 0, 1}));
  }
  return mesh;
}

// At `distance` along the ray, with +Z back along it and +Y upward.
glm::mat4 facing_back(const pointers::Ray& ray, float distance, float size) {
  const glm::mat4 eye = camera::world_from_eye(camera::looking_at(ray.origin, ray.at(1)));
  return glm::scale(glm::translate(eye, {0, 0, -distance}), glm::vec3(size));
}

}  // namespace

Markers::Markers() {
  const render::Material accent = glowing(render::accent_rgb);
  const render::Material outline = glowing(outline_rgb);
  render::Material wash = accent;
  wash.alpha_mode = render::AlphaMode::blend;
  wash.base_color.a = 0.22F;

  bead_ = part_of(render::sphere_mesh(1, 10), accent);
  grey_bead_ = {bead_.mesh, render::share(glowing(refusal_rgb))};
  cross_ = part_of(cross_mesh(), glowing(0xE5484D));
  landing_ = {part_of(band_mesh(0.265F, 0.325F, 0.008F), outline, pointing_forward()),
              part_of(band_mesh(0.275F, 0.315F, 0.012F), accent, pointing_forward()),
              part_of(band_mesh(0, 0.265F, 0.008F), wash, pointing_forward())};
  dot_ = {part_of(band_mesh(0, 0.3F, 0), outline), part_of(band_mesh(0, 0.2F, 0.05F), accent)};
  track_ = part_of(band_mesh(0.7F, 1, 0), outline);
  for (int steps = 1; steps <= band_steps; ++steps) {
    filling_.push_back({render::share(band_mesh(0.75F, 0.95F, 0.05F, steps)), bead_.material});
  }
}

// Beads, evenly spaced and growing with distance, so that the far end is as plain as the near.
void Markers::draw_arc(render::DrawList& list, const camera::TeleportArc& arc) const {
  const glm::vec3 hand = arc.points.front();
  float next = 0.1F;  // metres along the present piece
  for (std::size_t i = 1; i < arc.points.size(); ++i) {
    const glm::vec3 from = arc.points[i - 1];
    const glm::vec3 to = arc.points[i];
    const float length = glm::distance(from, to);
    while (next < length) {
      const glm::vec3 at = glm::mix(from, to, next / length);
      const float radius = 0.004F + 0.005F * glm::distance(hand, at);
      add_part(list, arc.landing ? bead_ : grey_bead_,
               glm::scale(glm::translate(glm::mat4(1), at), glm::vec3(radius)));
      next += 9 * radius;
    }
    next -= length;
  }
  const glm::vec3 end = arc.points.back();
  const float reach = glm::distance(hand, end);
  if (arc.landing) {
    draw_landing(list, *arc.landing);
  } else if (reach > 0.2F) {
    add_part(list, cross_, facing_back({hand, (end - hand) / reach}, 0.9F * reach, 0.025F * reach));
  }
}

void Markers::draw_landing(render::DrawList& list, const glm::vec3& feet) const {
  for (const render::Part& part : landing_) {
    add_part(list, part, glm::translate(glm::mat4(1), feet));
  }
}

void Markers::draw_gaze(render::DrawList& list, const pointers::Ray& gaze, const RayEnd& end,
                        float progress, bool gripping) const {
  constexpr float in_the_air = 8;  // metres, where nothing is met
  constexpr float apparent_radius = 0.026F;
  // Just short of the surface, which may slope through the ring.
  const float distance = 0.94F * end.distance.value_or(in_the_air);
  const glm::mat4 place = facing_back(gaze, distance, apparent_radius * distance);
  const float dot_size = gripping ? 1.7F : (end.clickable ? 1 : 0.65F);
  for (const render::Part& part : dot_) {
    add_part(list, part, glm::scale(place, glm::vec3(dot_size)));
  }
  // It waits a moment, or it would flicker at every glance.
  constexpr float unseen = 0.15F;
  if (progress > unseen) {
    const auto step = static_cast<std::size_t>((progress - unseen) / (1 - unseen) * band_steps);
    add_part(list, track_, place);
    add_part(list, filling_[std::min(step, filling_.size() - 1)], place);
  }
}

}  // namespace vitrine::shell::xr
