#include "exhibits/assets/models/levels/relief.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vitrine::exhibits {
namespace {

class NormalSums {
 public:
  explicit NormalSums(int side)
      : side_(side), sums_(static_cast<std::size_t>(side) * side, glm::vec3(0)) {}

  glm::vec3& at(const glm::vec2& uv) {
    const glm::ivec2 texel = glm::clamp(glm::ivec2(uv * static_cast<float>(side_)), 0, side_ - 1);
    return sums_[texel.y * side_ + texel.x];
  }

  // Samples lie closer than texels, so that none within the triangle is missed.
  void add_triangle(const render::Mesh& mesh, std::span<const std::uint32_t> corners) {
    const glm::vec2 uv = mesh.uvs[corners[0]];
    const glm::mat2 uv_edges{mesh.uvs[corners[1]] - uv, mesh.uvs[corners[2]] - uv};
    const glm::vec3 normal = mesh.normals[corners[0]];
    const glm::mat2x3 turns{mesh.normals[corners[1]] - normal, mesh.normals[corners[2]] - normal};
    const glm::vec2 lengths{glm::length(uv_edges[0]), glm::length(uv_edges[1])};
    const glm::ivec2 steps = glm::ivec2(lengths * (1.3F * static_cast<float>(side_))) + 1;
    const glm::vec2 step = 1.0F / glm::vec2(steps);
    for (int i = 0; i < steps.x; ++i) {
      const float a = (static_cast<float>(i) + 0.33F) * step.x;
      for (int j = 0; j < steps.y; ++j) {
        const float b = (static_cast<float>(j) + 0.33F) * step.y;
        if (a + b > 1) {
          break;
        }
        at(uv + uv_edges[0] * a + uv_edges[1] * b) += normal + turns[0] * a + turns[1] * b;
      }
    }
  }

  render::Image image() const {
    render::Image image{side_, side_, render::PixelFormat::linear8,
                        std::vector<std::uint8_t>(4 * sums_.size(), 255)};
    for (std::size_t texel = 0; texel < sums_.size(); ++texel) {
      const glm::vec3 steps =
          sums_[texel] * (127 / std::max(glm::length(sums_[texel]), 1e-6F)) + 128.5F;
      for (int axis = 0; axis < 3; ++axis) {
        image.pixels[4 * texel + axis] = static_cast<std::uint8_t>(steps[axis]);
      }
    }
    return image;
  }

 private:
  int side_;
  std::vector<glm::vec3> sums_;
};

// It also bounds the work: triangles that lie over one another many times are never drawn.
bool might_be_unwrapped(const render::Mesh& mesh) {
  const auto is_within = [](const glm::vec2& uv) {
    return std::abs(uv.x - 0.5F) < 0.51F && std::abs(uv.y - 0.5F) < 0.51F;
  };
  double area = 0;
  double spans = 0;
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    const glm::vec2 first = mesh.uvs[mesh.indices[at + 1]] - mesh.uvs[mesh.indices[at]];
    const glm::vec2 second = mesh.uvs[mesh.indices[at + 2]] - mesh.uvs[mesh.indices[at]];
    area += std::abs(first.x * second.y - first.y * second.x) / 2;
    spans += glm::length(first) * glm::length(second) / 2;
  }
  return area > 0.05 && area < 1.05 && spans < 8 && std::ranges::all_of(mesh.uvs, is_within);
}

// Where two parts of the surface share texels, as mirrored halves do, their normals cancel out.
bool agrees_with(NormalSums& sums, const render::Mesh& mesh) {
  constexpr std::size_t samples = 2'000;
  const std::size_t stride = 3 * (mesh.triangle_count() / samples | 1U);
  std::size_t tried = 0;
  std::size_t wrong = 0;
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += stride, ++tried) {
    glm::vec2 uv{0};
    glm::vec3 normal{0};
    for (const std::uint32_t corner : std::span(&mesh.indices[at], 3)) {
      uv += mesh.uvs[corner] / 3.0F;
      normal += mesh.normals[corner];
    }
    const glm::vec3& sum = sums.at(uv);
    wrong += glm::dot(sum, normal) < 0.6F * glm::length(sum) * glm::length(normal) ? 1 : 0;
  }
  return wrong * 40 <= tried;
}

}  // namespace

std::shared_ptr<const render::Texture> relief_of(const render::Mesh& mesh, double most_side) {
  constexpr std::size_t fewest_triangles = 4'000;
  if (mesh.triangle_count() < fewest_triangles || mesh.uvs.empty() || mesh.normals.empty() ||
      !might_be_unwrapped(mesh)) {
    return nullptr;
  }
  // With a few texels for each triangle it holds all that the normals do.
  const double enough = 1.5 * std::sqrt(static_cast<double>(mesh.triangle_count()));
  const auto wanted = static_cast<unsigned>(std::clamp(std::min(most_side, enough), 64.0, 2048.0));
  NormalSums sums(static_cast<int>(std::bit_ceil(wanted)));
  for (std::size_t at = 0; at < 3 * mesh.triangle_count(); at += 3) {
    sums.add_triangle(mesh, std::span(&mesh.indices[at], 3));
  }
  return agrees_with(sums, mesh) ? render::share(sums.image()) : nullptr;
}

}  // namespace vitrine::exhibits
