#include "exhibits/stage/moulding.hpp"

#include <algorithm>
#include <array>

namespace vitrine::exhibits {
namespace {

// Of the step that ends at `step`, at its end `point`.
glm::vec2 slope_at(std::span<const ProfilePoint> profile, std::size_t step, std::size_t point) {
  const auto slope = [&](std::size_t to) {
    return glm::normalize(
        glm::vec2(profile[to].out - profile[to - 1].out, profile[to].up - profile[to - 1].up));
  };
  const bool blends = profile[point].smooth && point > 0 && point + 1 < profile.size();
  return blends ? glm::normalize(slope(point) + slope(point + 1)) : slope(step);
}

render::Mesh mitred_mesh(std::span<const ProfilePoint> profile, const glm::vec2& opening,
                         float width, bool carved) {
  constexpr std::array<glm::vec2, 5> corners{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  // No two lengths of wood are quite alike, which is what shows a mitre.
  constexpr std::array tones{0.9F, 1.0F, 0.86F, 0.96F};
  render::Mesh mesh;
  for (std::size_t side = 0; side < 4; ++side) {
    const glm::vec2 outward = (corners.at(side) + corners.at(side + 1)) * 0.5F;
    const glm::vec2 cut = glm::vec2(0.37F, 0.29F) * static_cast<float>(side);
    for (std::size_t step = 1; step < profile.size(); ++step) {
      const auto first = static_cast<std::uint32_t>(mesh.positions.size());
      for (const std::size_t index : {step - 1, step}) {
        const ProfilePoint& point = profile[index];
        const glm::vec2 slope = slope_at(profile, step, index);
        for (const glm::vec2& corner : {corners.at(side), corners.at(side + 1)}) {
          const glm::vec2 at = corner * (opening * 0.5F + point.out * width);
          const float along = glm::dot(at, glm::vec2(-outward.y, outward.x));
          mesh.positions.emplace_back(at, point.up * width);
          mesh.normals.emplace_back(-outward * slope.y, slope.x);
          mesh.colors.emplace_back(glm::vec3(point.shade * tones.at(side)), 1);
          mesh.uvs.push_back(
              carved
                  ? glm::vec2(along / (carving_repeat * width), std::clamp(point.out, 0.01F, 0.99F))
                  : cut + glm::vec2(along, (point.out + point.up) * width) / grain_repeat);
        }
      }
      mesh.indices.insert(mesh.indices.end(),
                          {first, first + 2, first + 3, first, first + 3, first + 1});
    }
  }
  return mesh;
}

}  // namespace

render::Part mitred_moulding(std::span<const ProfilePoint> profile, const glm::vec2& opening,
                             float width, FrameFinish finish) {
  const bool carved = finish == FrameFinish::carved_gilt;
  render::Mesh mesh = mitred_mesh(profile, opening, width, carved);
  if (profile.size() > 4) {
    const ProfilePoint crest = std::ranges::max(profile, {}, &ProfilePoint::up);
    const std::array<ProfilePoint, 3> ridge{
        {profile.front(), {profile.back().out, crest.up, 0.85F}, profile.back()}};
    render::Mesh coarse = mitred_mesh(ridge, opening, width, carved);
    coarse.error = 0.4F * width;
    mesh.coarser = render::share(std::move(coarse));
  }
  return {render::share(std::move(mesh)), frame_material(finish)};
}

}  // namespace vitrine::exhibits
