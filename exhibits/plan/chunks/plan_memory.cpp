#include "exhibits/plan/chunks/plan_memory.hpp"

#include <algorithm>
#include <set>

#include "exhibits/plan/chunks/plan_finishes.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/sight.hpp"
#include "exhibits/stage/stage_memory.hpp"

namespace vitrine::exhibits {

std::size_t plan_memory(const Building& building, const glm::vec2& spot) {
  constexpr float shown_within = 80;
  constexpr float finely_baked_area = 48 * 48;
  constexpr float fittings_bytes_a_square_metre = 1200;
  constexpr std::size_t mesh_bytes_a_wall = 16'000;  // most of it trim

  const Survey& survey = building.survey;
  float floor = 0;
  std::set<Flooring> floorings;
  for (const int index : bays_within(survey, spot, shown_within)) {
    const Bay& bay = survey.bays()[index];
    const glm::vec2 size = survey.ground_of(bay.squares).size();
    floor += size.x * size.y;
    floorings.insert(survey.finish_of(bay.room).floor);
  }
  const std::vector<WallFace> faces =
      faces_in(survey, survey.squares_under(FloorRectangle{spot, spot}.grown(shown_within)));
  float walls = 0;
  for (const WallFace& face : faces) {
    walls += face.lintel ? 0 : face.length() * building.height;
  }
  const float fine = std::min(finely_baked_area / std::max(floor, 1.0F), 1.0F);
  std::size_t bytes = light_map_memory(floor + walls, 0.2F) +
                      light_map_memory(floor * fine, 0.05F) +
                      light_map_memory(walls * fine, 0.03F) + faces.size() * mesh_bytes_a_wall +
                      furniture_memory(building.furniture);
  if (building.surround == Surround::gallery) {
    bytes += static_cast<std::size_t>(floor * fittings_bytes_a_square_metre);
  }
  std::set<std::shared_ptr<const render::Texture>> textures;
  for (const Flooring flooring : floorings) {
    textures.insert(floor_finish(flooring).material.base_color_map.texture);
  }
  for (const auto& texture : textures) {
    bytes += render::bytes_of(*texture);
  }
  return bytes;
}

}  // namespace vitrine::exhibits
