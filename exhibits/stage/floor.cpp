#include "exhibits/stage/floor.hpp"

#include <algorithm>

#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/outline.hpp"

namespace vitrine::exhibits {
namespace {

// A line across a band of the floor: its x at the band's near and far z.
using Crossing = glm::vec2;

// The edges of wells that cross a band in which no corner lies, as pairs from left to right.
std::vector<std::pair<Crossing, Crossing>> holes_in(const std::vector<Outline>& wells,
                                                    const glm::vec2& band) {
  const float middle = (band.x + band.y) / 2;
  std::vector<std::pair<Crossing, Crossing>> holes;
  for (const Outline& well : wells) {
    std::vector<Crossing> sides;
    for (std::size_t edge = 0; edge < 4; ++edge) {
      const glm::vec3& a = well.at(edge);
      const glm::vec3& b = well.at((edge + 1) % 4);
      if ((a.z < middle) != (b.z < middle)) {
        sides.push_back(a.x + (band - a.z) * ((b.x - a.x) / (b.z - a.z)));
      }
    }
    if (sides.size() == 2) {
      holes.emplace_back(std::minmax(sides[0], sides[1], [](const Crossing& a, const Crossing& b) {
        return a.x + a.y < b.x + b.y;
      }));
    }
  }
  std::ranges::sort(holes, {}, [](const auto& hole) { return hole.first.x + hole.first.y; });
  return holes;
}

}  // namespace

// Cut into bands at every corner of a well, the floor is a row of trapezia in each.
void add_floor(render::Mesh& mesh, LightAtlas& atlas, const glm::vec2& min, const glm::vec2& max,
               std::span<const Furniture> furniture, const glm::vec2& repeat, float texel_size) {
  const glm::vec2 size = max - min;
  const Chart chart = atlas.add({{min.x, 0, max.y}, {size.x, 0, 0}, {0, 0, -size.y}}, texel_size);
  std::vector<Outline> wells;
  std::vector<float> cuts{min.y, max.y};
  for (const Furniture& thing : furniture) {
    if (thing.kind == FurnitureKind::well) {
      for (const glm::vec3& corner : wells.emplace_back(outline_of(thing))) {
        cuts.push_back(glm::clamp(corner.z, min.y, max.y));
      }
    }
  }
  std::ranges::sort(cuts);
  cuts.erase(std::unique(cuts.begin(), cuts.end(), [](float a, float b) { return b - a < 1e-4F; }),
             cuts.end());

  const auto vertex = [&](float x, float z) {
    const glm::vec2 point{glm::clamp(x, min.x, max.x), z};
    mesh.uvs.push_back(point / repeat);
    return chart.add_vertex(mesh, glm::vec2(point.x - min.x, max.y - point.y) / size);
  };
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    const glm::vec2 band{cuts[cut - 1], cuts[cut]};
    auto holes = holes_in(wells, band);
    holes.emplace_back(Crossing(max.x), Crossing(max.x));
    Crossing left{min.x};
    for (const auto& [hole_left, hole_right] : holes) {
      const Crossing right = glm::max(left, hole_left);
      const std::array corners{vertex(left.x, band.x), vertex(left.y, band.y),
                               vertex(right.y, band.y), vertex(right.x, band.x)};
      for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
        mesh.indices.push_back(corners.at(corner));
      }
      left = glm::max(left, hole_right);
    }
  }
}

StagePiece build_floor(const StagePlan& plan, const LightField& light, render::Material finish,
                       const glm::vec2& repeat, JobSystem& jobs) {
  const glm::vec2& size = plan.floor_size;
  LightAtlas atlas;
  render::Mesh mesh;
  add_floor(mesh, atlas, size * -0.5F, size * 0.5F, plan.furniture, repeat,
            texel_size_for(size.x * size.y, 0.035F));
  atlas.bake(light, jobs);
  return {{{atlas.finished(std::move(mesh)), atlas.baked(std::move(finish))}}};
}

}  // namespace vitrine::exhibits
