#include "exhibits/surface/panels/panel.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float board_thickness = 9;  // pixels

std::shared_ptr<const render::Material> panel_metal() {
  return render::share(render::Material{.base_color = render::srgb(0x5E6474), .roughness = 0.45F});
}

render::Part post_under(const glm::vec3& top, float ground) {
  const float height = top.y - ground;
  const std::array<glm::vec2, 7> profile{{{0.17F, 0},
                                          {0.17F, 0.018F},
                                          {0.17F, 0.018F},
                                          {0.022F, 0.03F},
                                          {0.022F, 0.03F},
                                          {0.022F, height},
                                          {0, height}}};
  return {render::share(render::lathe_mesh(profile)), panel_metal(),
          glm::translate(glm::mat4(1), {top.x, ground, top.z})};
}

}  // namespace

Panel::Panel(Site& site, const Composition& composition, PanelSide side)
    : site_(site),
      composition_(composition),
      side_(side),
      board_(site.tree.spawn(site.root, {.visible = false})),
      post_(site.tree.spawn(site.root, {.visible = false})) {
  site.labels.insert(site.labels.end(), {board_, post_});
}

WidgetSite Panel::widget_site() const {
  return {site_.tree, site_.typesetter, board_, panel_text_size, Theme::dark};
}

void Panel::show(std::vector<render::Part> parts, float height, float planned_height) {
  Node& board = site_.tree[board_];
  Node& post = site_.tree[post_];
  board.visible = post.visible = height > 0;
  if (height > 0 && heights_ != glm::vec2(height, planned_height)) {
    heights_ = {height, planned_height};
    board.transform = composition_.panel_placement(side_, planned_height);
    const glm::vec2 size(panel_width, height);
    backing_ = {plate({0, -height / 2, 0}, size - 3.0F, 1.5F, palette_of(Theme::dark).ground),
                {render::share(render::box_mesh({size, board_thickness}, 1.5F)), panel_metal(),
                 glm::translate(glm::mat4(1), {0, -height / 2, -board_thickness / 2 - 0.5F})}};
    board.pick_shapes = {backing_.back()};
    // The board leans back, so a post from low on its back stays behind it.
    const float joint = std::max(height - 40, height / 2);
    post.parts = {post_under(board.transform * glm::vec4(0, -joint, -board_thickness - 3, 1),
                             composition_.ground())};
  }
  parts.insert(parts.begin(), backing_.begin(), backing_.end());
  board.parts = std::move(parts);
}

}  // namespace vitrine::exhibits
