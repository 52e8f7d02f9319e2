#include "exhibits/stage/light/light_atlas.hpp"

#include "render/environment.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int atlas_width = 2048;
constexpr int tile_side = 16;

// Each tile first gathers what is near it, so the cost does not grow with the rest of the hall.
void bake_strip(const Chart& chart, int top, const LightField& field, render::Image& image) {
  const glm::vec3 normal = chart.facet.normal();
  const auto point = [&](int x, int y) {
    return chart.facet.at(glm::vec2(x, y) / glm::vec2(chart.steps));
  };
  const int bottom = std::min(top + tile_side - 1, chart.steps.y);
  for (int left = 0; left <= chart.steps.x; left += tile_side) {
    const int right = std::min(left + tile_side - 1, chart.steps.x);
    render::Box tile;
    tile.include(point(left, top));
    tile.include(point(right, bottom));
    const LightField nearby = field.around(tile, normal);
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        render::encode_light(image, chart.first.x + x, chart.first.y + y,
                             nearby.light_at(point(x, y), normal));
      }
    }
  }
}

}  // namespace

std::uint32_t Chart::add_vertex(render::Mesh& mesh, const glm::vec2& share) const {
  mesh.positions.push_back(facet.at(share));
  mesh.second_uvs.push_back(glm::vec2(first) + 0.5F + share * glm::vec2(steps));
  mesh.tangents.push_back(glm::vec4(first, first + steps) + 0.5F);
  return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

void Chart::add_rectangle(render::Mesh& mesh) const {
  const std::uint32_t start = add_vertex(mesh, {0, 0});
  for (const glm::vec2& share : {glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
    add_vertex(mesh, share);
  }
  mesh.indices.insert(mesh.indices.end(),
                      {start, start + 1, start + 2, start, start + 2, start + 3});
}

Chart LightAtlas::add(const Facet& facet, float texel_size) {
  const glm::vec2 extent{glm::length(facet.u), glm::length(facet.v)};
  const glm::ivec2 steps{glm::clamp(glm::ceil(extent / texel_size), 1.0F, atlas_width - 1.0F)};
  if (cursor_.x + steps.x + 1 > atlas_width) {
    cursor_ = {0, size_.y};
  }
  charts_.push_back({facet, cursor_, steps});
  size_ = glm::max(size_, cursor_ + steps + 1);
  cursor_.x += steps.x + 1;
  return charts_.back();
}

void LightAtlas::bake(const LightField& field, JobSystem& jobs) {
  render::Image image{size_.x, size_.y, render::PixelFormat::linear8,
                      std::vector<std::uint8_t>(4UL * size_.x * size_.y)};
  std::vector<std::pair<const Chart*, int>> strips;
  for (const Chart& chart : charts_) {
    for (int top = 0; top <= chart.steps.y; top += tile_side) {
      strips.emplace_back(&chart, top);
    }
  }
  jobs.for_each(strips.size(), [&](std::size_t strip) {
    bake_strip(*strips[strip].first, strips[strip].second, field, image);
  });
  light_map_ = render::share(std::move(image), 1);
}

std::shared_ptr<const render::Material> LightAtlas::baked(render::Material material) const {
  material.shading = render::Shading::baked;
  material.light_map = {light_map_, render::Wrap::clamp, render::Wrap::clamp};
  return render::share(std::move(material));
}

std::shared_ptr<const render::Mesh> LightAtlas::finished(render::Mesh mesh) const {
  for (glm::vec2& texel : mesh.second_uvs) {
    texel /= glm::vec2(size_);
  }
  for (glm::vec4& limits : mesh.tangents) {
    limits /= glm::vec4(size_, size_);
  }
  return render::share(std::move(mesh));
}

float texel_size_for(float area, float finest) {
  constexpr float most_texels = 600'000;
  return std::max(finest, std::sqrt(area / most_texels));
}

}  // namespace vitrine::exhibits
