#include "exhibits/surface/panels/panel.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/figure.hpp"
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

NodeId board_parent(Site& site, PanelSide side) {
  if (!site.figure) {
    return site.root;
  }
  return site.figure->panels.at(static_cast<std::size_t>(side)).node =
             site.tree.spawn(site.root, {.touch = Touch::block});
}

}  // namespace

Panel::Panel(Site& site, const Composition& composition, PanelSide side)
    : site_(site),
      composition_(composition),
      side_(side),
      board_(site.tree.spawn(board_parent(site, side), {.visible = false})),
      post_(site.tree.spawn(site.root, {.visible = false})) {
  site.labels.insert(site.labels.end(), {board_, post_});
}

WidgetSite Panel::widget_site() const {
  return {site_.tree, site_.typesetter, board_, panel_text_size,
          composition_.plain().value_or(Theme::dark)};
}

void Panel::show(std::vector<render::Part> parts, float height, float planned_height) {
  site_.tree[board_].visible = site_.tree[post_].visible = height > 0;
  if (heights_ != glm::vec2(height, planned_height)) {
    heights_ = {height, planned_height};
    if (site_.figure) {
      hand_to_figure(height, planned_height);
    } else if (height > 0) {
      stand_on_post(height, planned_height);
    }
  }
  parts.insert(parts.begin(), backing_.begin(), backing_.end());
  site_.tree[board_].parts = std::move(parts);
}

void Panel::enlarge(float scale) {
  scale_ = scale;
  if (!site_.figure && heights_.x > 0) {
    stand_on_post(heights_.x, heights_.y);
  }
}

render::Box Panel::box() const {
  if (heights_.x <= 0) {
    return {};
  }
  return render::transformed(
      {{-panel_width / 2, -std::max(heights_.x, heights_.y), 0}, {panel_width / 2, 0, 0}},
      site_.tree[board_].transform);
}

void Panel::stand_on_post(float height, float planned_height) {
  Node& board = site_.tree[board_];
  const glm::vec3 inner_foot((side_ == PanelSide::left ? 1.0F : -1.0F) * panel_width / 2,
                             -planned_height, 0);
  board.transform = glm::scale(glm::translate(composition_.panel_placement(side_, planned_height),
                                              inner_foot * (1 - scale_)),
                               glm::vec3(scale_));
  const glm::vec2 size(panel_width, height);
  backing_ = {plate({0, -height / 2, 0}, size - 3.0F, 1.5F, palette_of(Theme::dark).ground),
              {render::share(render::box_mesh({size, board_thickness}, 1.5F)), panel_metal(),
               glm::translate(glm::mat4(1), {0, -height / 2, -board_thickness / 2 - 0.5F})}};
  board.pick_shapes = {backing_.back()};
  // The board leans back, so a post from low on its back stays behind it.
  const float joint = std::max(height - 40, height / 2);
  site_.tree[post_].parts = {post_under(
      board.transform * glm::vec4(0, -joint, -board_thickness - 3, 1), composition_.ground())};
}

void Panel::hand_to_figure(float height, float planned_height) {
  FigurePanel& panel = site_.figure->panels.at(static_cast<std::size_t>(side_));
  panel.size = {panel_width, height};
  panel.standing = composition_.panel_placement(side_, planned_height);
  if (height > 0) {
    const Palette palette = palette_of(widget_site().theme);
    backing_ = {
        plate({0, -height / 2, 0}, panel.size - 2.0F, 9, palette.ground),
        plate({0, -height / 2, -1}, panel.size, 10, glm::mix(palette.ground, palette.rule, 0.7F))};
    site_.tree[board_].pick_shapes = {backing_.back()};
  }
}

}  // namespace vitrine::exhibits
