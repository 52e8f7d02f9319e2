#include "shell/gear/hand_model.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "shell/gear/parts.hpp"

namespace vitrine::shell::xr {
namespace {

constexpr std::size_t wrist_joint = 1;
constexpr std::size_t thumb_root = 2;
constexpr std::array<std::size_t, 4> knuckle_joints{7, 12, 17, 22};  // from the index on

constexpr float usual_palm_length = 0.095F;  // the hand that the radii below are for
constexpr std::uint32_t ring_points = 14;
constexpr std::uint32_t porcelain_rgb = 0xCFD2D8;

/// One section of a limb: an ellipse, or something squarer.
struct Section {
  glm::vec3 centre;
  glm::vec3 wide;  // half axes
  glm::vec3 thick;
  glm::vec4 color;
  float roundness = 1;
};

glm::vec3 unit_or(const glm::vec3& vector, const glm::vec3& otherwise) {
  return glm::dot(vector, vector) > 1e-20F ? glm::normalize(vector) : otherwise;
}

// `wide`, `thick` and the way along the sections must be right-handed.
void add_skin(render::Mesh& mesh, std::span<const Section> sections) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  for (const Section& section : sections) {
    const auto swell = [&](float x) {
      return std::copysign(std::pow(std::abs(x), section.roundness), x);
    };
    for (std::uint32_t i = 0; i < ring_points; ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / ring_points;
      mesh.positions.push_back(section.centre + section.wide * swell(std::cos(angle)) +
                               section.thick * swell(std::sin(angle)));
      mesh.colors.push_back(section.color);
    }
  }
  for (std::uint32_t ring = first; ring + ring_points < mesh.positions.size();
       ring += ring_points) {
    for (std::uint32_t i = 0; i < ring_points; ++i) {
      const std::uint32_t a = ring + i;
      const std::uint32_t b = ring + (i + 1) % ring_points;
      mesh.indices.insert(mesh.indices.end(),
                          {a, b, b + ring_points, a, b + ring_points, a + ring_points});
    }
  }
}

// Closes both ends with domes, as deep as the limb is thick there.
void add_limb(render::Mesh& mesh, std::vector<Section> sections) {
  const auto dome = [](Section end, float sign, float angle) {
    const glm::vec3 out = unit_or(glm::cross(end.wide, end.thick), {}) * glm::length(end.thick);
    end.centre += out * sign * std::sin(angle);
    // A wrist closes to a point, and the knuckles to an edge.
    const float narrowing = sign < 0 ? glm::length(end.wide) : glm::length(out);
    end.wide -= unit_or(end.wide, {}) * narrowing * (1 - std::cos(angle));
    end.thick *= std::cos(angle);
    return end;
  };
  const Section start = sections.front();
  const Section end = sections.back();
  for (const float degrees : {25.0F, 50.0F, 72.0F, 89.9F}) {
    sections.insert(sections.begin(), dome(start, -1, glm::radians(degrees)));
    sections.push_back(dome(end, 1, glm::radians(degrees)));
  }
  add_skin(mesh, sections);
}

// Cuts the corners of a path whose w is its radius, which rounds the joints and keeps the ends.
std::vector<glm::vec4> with_round_joints(std::vector<glm::vec4> path) {
  for (const float cut : {0.2F, 0.28F}) {
    std::vector<glm::vec4> finer{path.front()};
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
      finer.push_back(glm::mix(path[i], path[i - 1], cut));
      finer.push_back(glm::mix(path[i], path[i + 1], cut));
    }
    finer.push_back(path.back());
    path = std::move(finer);
  }
  return path;
}

void add_digit(render::Mesh& mesh, std::vector<glm::vec4> joints, glm::vec3 side, float pinch,
               const glm::vec4& accent) {
  // A runtime's tip is at the skin, and the dome reaches that far.
  const glm::vec3 last_bone = joints.back() - joints[joints.size() - 2];
  joints.back() -= glm::vec4(unit_or(last_bone, {}) * joints.back().w * 0.5F, 0);
  const std::vector<glm::vec4> path = with_round_joints(std::move(joints));
  std::vector<Section> sections;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const glm::vec3 centre = path[i];
    const glm::vec3 along =
        unit_or(path[std::min(i + 1, path.size() - 1)] - path[i > 0 ? i - 1 : 0], {0, 0, 1});
    side = unit_or(side - along * glm::dot(side, along), side);  // carried along, so no twist
    const float at_tip =
        1 - glm::smoothstep(0.004F, 0.03F, glm::distance(centre, glm::vec3(path.back())));
    sections.push_back({centre, side * path[i].w, glm::cross(along, side) * path[i].w * 0.94F,
                        glm::mix(render::srgb(porcelain_rgb), accent, at_tip * pinch)});
  }
  add_limb(mesh, std::move(sections));
}

void add_palm(render::Mesh& mesh, const HandInput& joints, float scale) {
  const glm::vec3 index = joints[knuckle_joints.front()];
  const glm::vec3 little = joints[knuckle_joints.back()];
  const glm::vec3 knuckles =
      glm::mix((index + little) / 2.0F,
               (joints[knuckle_joints[1]] + joints[knuckle_joints[2]]) / 2.0F, 0.5F);
  const glm::vec3 length = knuckles - joints[wrist_joint];
  const glm::vec3 slant = unit_or(little - index, {1, 0, 0});
  const glm::vec3 normal = unit_or(glm::cross(length, slant), {0, 1, 0});
  const glm::vec3 square = unit_or(glm::cross(normal, length), slant);
  const float half_width = glm::distance(index, little) / 2 + 0.0105F * scale;

  // From the wrist at 0 to the knuckles at 1: how wide, how thick and how round.
  constexpr std::array<glm::vec4, 7> profile{{{-0.15F, 0.64F, 0.017F, 1},
                                              {0, 0.65F, 0.017F, 0.95F},
                                              {0.15F, 0.76F, 0.018F, 0.85F},
                                              {0.35F, 0.92F, 0.018F, 0.75F},
                                              {0.6F, 1, 0.0155F, 0.65F},
                                              {0.85F, 1.01F, 0.0135F, 0.6F},
                                              {1.02F, 0.99F, 0.012F, 0.6F}}};
  std::vector<Section> sections;
  sections.reserve(profile.size());
  for (const glm::vec4& at : profile) {
    const glm::vec3 across = glm::mix(square, slant, std::clamp(at.x, 0.0F, 1.0F));
    sections.push_back({joints[wrist_joint] + length * at.x, across * half_width * at.y,
                        normal * at.z * scale, render::srgb(porcelain_rgb), at.w});
  }
  add_limb(mesh, std::move(sections));
}

void smooth_normals(render::Mesh& mesh) {
  mesh.normals.assign(mesh.positions.size(), glm::vec3(0));
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corners = std::span(mesh.indices).subspan(i, 3);
    const glm::vec3& a = mesh.positions[corners[0]];
    const glm::vec3 face =
        glm::cross(mesh.positions[corners[1]] - a, mesh.positions[corners[2]] - a);
    for (const std::uint32_t corner : corners) {
      mesh.normals[corner] += face;
    }
  }
  for (glm::vec3& normal : mesh.normals) {
    normal = unit_or(normal, {0, 1, 0});
  }
}

}  // namespace

render::Mesh hand_mesh(const HandInput& joints, float pinch, std::uint32_t accent) {
  const float palm_length = glm::distance(joints[wrist_joint], joints[knuckle_joints[1]]);
  const float scale = std::clamp(palm_length / usual_palm_length, 0.5F, 1.3F);
  const glm::vec3 across =
      unit_or(joints[knuckle_joints.back()] - joints[knuckle_joints.front()], {1, 0, 0});
  const auto joint = [&](std::size_t index, float radius) {
    return glm::vec4(joints[index], radius * scale);
  };

  render::Mesh mesh;
  add_palm(mesh, joints, scale);
  add_digit(mesh,
            {joint(thumb_root, 0.018F), joint(thumb_root + 1, 0.0135F),
             joint(thumb_root + 2, 0.0108F), joint(thumb_root + 3, 0.0092F)},
            glm::cross(across, unit_or(joints[knuckle_joints[1]] - joints[wrist_joint], {})), pinch,
            render::srgb(accent));
  constexpr std::array girths{1.0F, 1.02F, 0.96F, 0.86F};
  for (std::size_t finger = 0; finger < girths.size(); ++finger) {
    const std::size_t knuckle = knuckle_joints[finger];
    const float girth = girths[finger];
    // It starts inside the palm, and so grows out of it.
    const glm::vec4 root(glm::mix(joints[knuckle], joints[wrist_joint], 0.3F), 0.009F * scale);
    add_digit(mesh,
              {root, joint(knuckle, 0.0118F * girth), joint(knuckle + 1, 0.0098F * girth),
               joint(knuckle + 2, 0.0086F * girth), joint(knuckle + 3, 0.0077F * girth)},
              across, finger == 0 ? pinch : 0, render::srgb(accent));
  }
  smooth_normals(mesh);
  return mesh;
}

HandModel::HandModel() : porcelain_(render::share(render::Material{.roughness = 0.55F})) {}

void HandModel::draw(render::DrawList& list, const HandInput& joints,
                     const glm::mat4& world_from_play_area, float pinch) const {
  add_part(list, {render::share(hand_mesh(joints, pinch, list.accent)), porcelain_},
           world_from_play_area);
}

}  // namespace vitrine::shell::xr
