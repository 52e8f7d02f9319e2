#include "exhibits/signs/scene_tabs.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/framing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

SceneTabs::SceneTabs(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
                     const SceneSpec& present, const TabsBerth& berth) {
  const float foot_height = berth.foot_height;
  const float size = legible_size(berth.depth * 1.05F);
  const float row_height = control_height * size;
  const float widest_row = berth.depth * half_view().x * 1.8F;
  float width = 0;
  for (const SceneSpec& scene : exhibition.scenes) {
    width =
        std::max(width, std::min(Button::natural_width(typesetter, scene.tab, size), 14 * size));
  }
  const std::size_t count = exhibition.scenes.size();
  const std::size_t rows = (count - 1) / static_cast<std::size_t>(widest_row / width) + 1;
  const std::size_t columns = (count - 1) / rows + 1;
  const glm::vec2 board(width * static_cast<float>(columns), row_height * static_cast<float>(rows));

  const glm::mat4 slanted = glm::rotate(moved_to({0, foot_height, 0}), -berth.slant, {1, 0, 0});
  render::Mesh stand;
  render::append(stand, render::box_mesh({board + size * 0.4F, size * 0.4F}, size * 0.1F),
                 slanted * moved_to({0, board.y / 2, size * -0.23F}));
  for (const float side : {-0.45F, 0.45F}) {
    render::append(stand, render::box_mesh({size * 0.5F, foot_height, size * 0.5F}, size * 0.1F),
                   moved_to({side * board.x, foot_height / 2, size * -0.3F}));
  }
  const render::Material metal{
      .base_color = render::srgb(0x26272B), .metallic = 0.5F, .roughness = 0.5F};
  root_ = tree.spawn_root({.transform = berth.placement.matrix(),
                           .parts = {{render::share(std::move(stand)), render::share(metal)}},
                           .touch = Touch::block});
  const NodeId face = tree.spawn(root_, {.transform = slanted});
  for (const SceneSpec& scene : exhibition.scenes) {
    const std::size_t row = tabs_.size() / columns;
    const glm::vec2 cell(tabs_.size() % columns, row);
    auto button =
        std::make_unique<Button>(WidgetSite{tree, typesetter, face, size}, scene.tab, width);
    button->move_to(
        {(cell.x + 0.5F) * width - board.x / 2, board.y - (cell.y + 0.5F) * row_height, 0});
    button->set_selected(&scene == &present);
    tabs_.push_back({scene.id, std::move(button)});
  }
}

std::optional<SceneRequest> SceneTabs::on_pointer(const pointers::PointerEvent& event) {
  for (const Tab& tab : tabs_) {
    if (tab.button->clicked(event) && !tab.button->selected()) {
      return SceneRequest{tab.scene};
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits
