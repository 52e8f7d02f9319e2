#include "exhibits/stage/light/light_atlas.hpp"

#include <array>

#include "render/environment.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int atlas_width = 2048;
constexpr int tile_side = 16;

bool are_nearly_equal(const std::array<glm::vec3, 4>& lights) {
  constexpr float tolerance = 1.025F;  // about two steps of the light map
  const auto& [a, b, c, d] = lights;
  return glm::all(glm::lessThanEqual(glm::max(glm::max(a, b), glm::max(c, d)),
                                     glm::min(glm::min(a, b), glm::min(c, d)) * tolerance));
}

// Light is worked out at every other texel, and between those only where it changes quickly.
void bake_tile(const Chart& chart, const glm::ivec2& first, const LightField& field,
               render::Image& image) {
  const glm::vec3 normal = chart.facet.normal();
  const auto point = [&](const glm::ivec2& texel) {
    return chart.facet.at(glm::vec2(glm::min(first + texel, chart.steps)) / glm::vec2(chart.steps));
  };
  // It first gathers what is near it, so the cost does not grow with the rest of the hall.
  render::Box region;
  region.include(point({0, 0}));
  region.include(point({tile_side, tile_side}));
  const LightField nearby = field.around(region, normal);

  const glm::ivec2 last = glm::min(chart.steps - first, tile_side - 1);
  constexpr int samples_across = tile_side / 2 + 1;
  std::array<std::array<glm::vec3, samples_across>, samples_across> samples{};
  for (int y = 0; y <= last.y / 2 + 1; ++y) {
    for (int x = 0; x <= last.x / 2 + 1; ++x) {
      samples.at(y).at(x) = nearby.light_at(point({2 * x, 2 * y}), normal);
    }
  }
  const auto put = [&](const glm::ivec2& texel, const glm::vec3& light) {
    const glm::ivec2 place = chart.first + first + texel;
    render::encode_light(image, place.x, place.y, light);
  };
  for (int y = 0; y <= last.y / 2; ++y) {
    for (int x = 0; x <= last.x / 2; ++x) {
      const std::array corners{samples.at(y).at(x), samples.at(y).at(x + 1),
                               samples.at(y + 1).at(x), samples.at(y + 1).at(x + 1)};
      const bool is_even = are_nearly_equal(corners);
      const auto put_between = [&](const glm::ivec2& texel, const glm::vec3& mean) {
        if (texel.x <= last.x && texel.y <= last.y) {
          put(texel, is_even ? mean : nearby.light_at(point(texel), normal));
        }
      };
      const auto& [own, right, below, opposite] = corners;
      put({2 * x, 2 * y}, own);
      put_between({2 * x + 1, 2 * y}, (own + right) / 2.0F);
      put_between({2 * x, 2 * y + 1}, (own + below) / 2.0F);
      put_between({2 * x + 1, 2 * y + 1}, (own + right + below + opposite) / 4.0F);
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
    const auto [chart, top] = strips[strip];
    for (int left = 0; left <= chart->steps.x; left += tile_side) {
      bake_tile(*chart, {left, top}, field, image);
    }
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
