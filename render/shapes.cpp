#include "render/shapes.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace vitrine::render {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

glm::vec2 on_circle(int step, int steps) {
  const float angle = turn * static_cast<float>(step) / static_cast<float>(steps);
  return {std::cos(angle), std::sin(angle)};
}

// Joins rings of `segments` vertices each, which run clockwise as seen from the next ring.
void join_rings(Mesh& mesh, std::uint32_t segments) {
  for (std::uint32_t ring = 0; ring + segments < mesh.positions.size(); ring += segments) {
    for (std::uint32_t i = 0; i < segments; ++i) {
      const std::uint32_t a = ring + i;
      const std::uint32_t b = ring + (i + 1) % segments;
      mesh.indices.insert(mesh.indices.end(), {a, a + segments, b, b, a + segments, b + segments});
    }
  }
}

// Adds a convex face of a solid about the origin, whichever way its corners run.
void add_outward_face(Mesh& mesh, std::initializer_list<std::uint32_t> face) {
  const std::span corners{face.begin(), face.size()};
  for (std::size_t i = 2; i < corners.size(); ++i) {
    const glm::vec3 a = mesh.positions[corners[0]];
    const glm::vec3 b = mesh.positions[corners[i - 1]];
    const glm::vec3 c = mesh.positions[corners[i]];
    const std::size_t flip = glm::dot(glm::cross(b - a, c - a), a) < 0 ? 1 : 0;
    mesh.indices.insert(mesh.indices.end(), {corners[0], corners[i - 1 + flip], corners[i - flip]});
  }
}

}  // namespace

Mesh box_mesh(const glm::vec3& size, float bevel) {
  // Each corner, named by three sign bits, has a vertex on each of its three faces.
  const auto vertex = [](std::uint32_t corner, std::uint32_t axis) { return corner * 3 + axis; };
  Mesh mesh;
  for (std::uint32_t corner = 0; corner < 8; ++corner) {
    const glm::vec3 sign = glm::vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) * 2.0F - 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
      glm::vec3 normal{0};
      normal[axis] = sign[axis];
      mesh.positions.push_back(sign * (size * 0.5F - bevel) + normal * bevel);
      mesh.normals.push_back(normal);
    }
  }
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    const std::uint32_t u = (axis + 1) % 3;
    const std::uint32_t v = (axis + 2) % 3;
    const std::uint32_t along = 1U << axis;
    const std::array round{0U, 1U << u, (1U << u) | (1U << v), 1U << v};
    for (const std::uint32_t side : {0U, along}) {
      add_outward_face(mesh, {vertex(side | round[0], axis), vertex(side | round[1], axis),
                              vertex(side | round[2], axis), vertex(side | round[3], axis)});
    }
    for (std::size_t i = 0; bevel > 0 && i < round.size(); ++i) {
      add_outward_face(mesh, {vertex(round[i], u), vertex(round[i] | along, u),
                              vertex(round[i] | along, v), vertex(round[i], v)});
    }
  }
  for (std::uint32_t corner = 0; bevel > 0 && corner < 8; ++corner) {
    add_outward_face(mesh, {vertex(corner, 0), vertex(corner, 1), vertex(corner, 2)});
  }
  return mesh;
}

Mesh lathe_mesh(std::span<const glm::vec2> profile, int segments) {
  Mesh mesh;
  for (std::size_t i = 0; i < profile.size(); ++i) {
    const glm::vec2 along =
        profile[std::min(i + 1, profile.size() - 1)] - profile[i > 0 ? i - 1 : 0];
    const glm::vec2 outward = glm::normalize(glm::vec2(along.y, -along.x));
    for (int step = 0; step < segments; ++step) {
      const glm::vec2 round = on_circle(step, segments);
      mesh.positions.emplace_back(round.x * profile[i].x, profile[i].y, round.y * profile[i].x);
      mesh.normals.emplace_back(round.x * outward.x, outward.y, round.y * outward.x);
    }
  }
  join_rings(mesh, segments);
  return mesh;
}

Mesh sphere_mesh(float radius, int segments) {
  std::vector<glm::vec2> profile;
  const int rings = segments / 2;
  for (int ring = 0; ring <= rings; ++ring) {
    const glm::vec2 round = on_circle(ring, 2 * rings);
    profile.emplace_back(round.y * radius, -round.x * radius);
  }
  Mesh mesh = lathe_mesh(profile, segments);
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    mesh.normals[i] = mesh.positions[i] / radius;
  }
  return mesh;
}

Mesh tube_mesh(std::span<const glm::vec3> path, float radius, int segments) {
  Mesh mesh;
  glm::vec3 side{0};
  for (std::size_t i = 0; i < path.size(); ++i) {
    const glm::vec3 chord = path[std::min(i + 1, path.size() - 1)] - path[i > 0 ? i - 1 : 0];
    if (glm::dot(chord, chord) < 1e-16F) {
      continue;
    }
    // Carrying the last ring's side along keeps the tube from twisting.
    const glm::vec3 along = glm::normalize(chord);
    side -= along * glm::dot(side, along);
    side = glm::dot(side, side) > 1e-4F ? glm::normalize(side)
                                        : glm::vec3(aligned_with({0, 0, 0}, along)[0]);
    for (int step = 0; step < segments; ++step) {
      const glm::vec2 round = on_circle(step, segments);
      mesh.normals.push_back(side * round.x + glm::cross(side, along) * round.y);
      mesh.positions.push_back(path[i] + mesh.normals.back() * radius);
    }
  }
  join_rings(mesh, segments);
  return mesh;
}

Mesh rounded_rectangle_mesh(const glm::vec2& size, float corner_radius) {
  constexpr std::array<glm::vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  constexpr int arc_steps = 8;
  Mesh mesh;
  for (int corner = 0; corner < 4; ++corner) {
    const glm::vec2 centre = corners[corner] * (size * 0.5F - corner_radius);
    for (int step = 0; step <= (corner_radius > 0 ? arc_steps : 0); ++step) {
      const glm::vec2 round = on_circle(corner * arc_steps + step, 4 * arc_steps);
      mesh.positions.emplace_back(centre + round * corner_radius, 0);
      mesh.normals.emplace_back(0, 0, 1);
    }
  }
  for (std::uint32_t i = 2; i < mesh.positions.size(); ++i) {
    mesh.indices.insert(mesh.indices.end(), {0, i - 1, i});
  }
  return mesh;
}

Mesh picture_mesh(const glm::vec2& size) {
  Mesh mesh = rounded_rectangle_mesh(size);
  mesh.uvs = {{1, 0}, {0, 0}, {0, 1}, {1, 1}};
  return mesh;
}

glm::mat4 aligned_with(const glm::vec3& origin, const glm::vec3& direction) {
  const glm::vec3 y = glm::normalize(direction);
  const glm::vec3 other = std::abs(y.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
  const glm::vec3 x = glm::normalize(glm::cross(y, other));
  return {glm::vec4(x, 0), glm::vec4(y, 0), glm::vec4(glm::cross(x, y), 0), glm::vec4(origin, 1)};
}

}  // namespace vitrine::render
