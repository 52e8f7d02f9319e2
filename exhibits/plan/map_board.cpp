#include "exhibits/plan/map_board.hpp"

#include <algorithm>
#include <map>

#include "exhibits/plan/lettering_size.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/placing/room_placer.hpp"
#include "exhibits/plan/sight.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/wall_graphics.hpp"
#include "exhibits/stage/wall_shadow.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float widest_mapped = 72;
constexpr float board_depth = 0.015F;
constexpr float board_margin = 0.045F;
constexpr float legend_height = 0.09F;
constexpr float map_text_size = 0.032F;
constexpr glm::vec2 logo_room{0.17F, 0.06F};

FloorRectangle window_round(const Survey& survey, const glm::vec2& spot) {
  const FloorRectangle whole = survey.ground_of(survey.squares());
  const glm::vec2 half = glm::min(whole.size(), widest_mapped) / 2.0F;
  const glm::vec2 centre = glm::min(glm::max(spot, whole.min + half), whole.max - half);
  return {centre - half, centre + half};
}

std::vector<render::Part> visitor_mark(const glm::vec2& at, float z) {
  const auto disc = [&](float radius, float lift, const glm::vec4& color) {
    return plate({at, z + lift}, glm::vec2(2 * radius), radius, color);
  };
  return {disc(0.024F, 0, palette_of(Theme::light).ink),
          disc(0.018F, 0.001F, render::srgb(render::accent_rgb))};
}

}  // namespace

MapBoard::MapBoard(SceneTree& tree, const Typesetter& typesetter, const Building& building,
                   const Placement& placement, const Prompts& prompts)
    : tree_(tree),
      placement_(placement),
      window_(window_round(building.survey, placement.position)) {
  const glm::vec2 fit =
      (map_board_size - 2 * board_margin - glm::vec2(0, legend_height)) / window_.size();
  scale_ = std::min(fit.x, fit.y);
  const render::Material rim{.base_color = render::srgb(0x3A3836), .roughness = 0.5F};
  node_ = tree.spawn_root(
      {.transform = placement.matrix(),
       .parts = {{render::share(render::box_mesh({map_board_size, board_depth}, 0.004F)),
                  render::share(rim), moved_to({0, 0, board_depth / 2})}},
       .touch = Touch::button});
  // Only the rim answers a hover, so that the map stays legible.
  const NodeId face = tree.spawn(node_, {.transform = moved_to({0, 0, board_depth + 0.001F}),
                                         .parts = drawn(typesetter, building, prompts),
                                         .glows = false});
  tree.spawn(node_, {.parts = {wall_shadow({map_board_size, board_depth})},
                     .touch = Touch::none,
                     .glows = false});
  mark_ = tree.spawn(face, {.parts = visitor_mark({0, 0}, 0.006F), .glows = false});
}

glm::vec2 MapBoard::on_board(const glm::vec2& spot) const {
  return (spot - window_.centre()) * glm::vec2(scale_, -scale_) + glm::vec2(0, legend_height / 2);
}

glm::vec2 MapBoard::spot_at(const glm::vec3& point) const {
  const glm::vec2 local = glm::inverse(placement_.matrix()) * glm::vec4(point, 1);
  const glm::vec2 spot =
      window_.centre() + (local - glm::vec2(0, legend_height / 2)) / glm::vec2(scale_, -scale_);
  return glm::clamp(spot, window_.min, window_.max);
}

void MapBoard::show_logo(const std::shared_ptr<const WallPicture>& logo) {
  const render::Image& image = logo->material->base_color_map.texture->levels.front();
  const glm::vec2 pixels(image.width, image.height);
  const glm::vec2 size = pixels * std::min(logo_room.x / pixels.x, logo_room.y / pixels.y);
  const glm::vec2 centre(map_board_size.x / 2 - board_margin - size.x / 2,
                         board_margin + legend_height / 2 - 0.01F - map_board_size.y / 2);
  tree_.spawn(node_, {.transform = moved_to({centre, board_depth + 0.002F}),
                      .parts = {wall_picture_part(logo, size)},
                      .glows = false});
}

void MapBoard::mark(const glm::vec2& visitor) {
  tree_[mark_].transform = moved_to({on_board(glm::clamp(visitor, window_.min, window_.max)), 0});
}

std::vector<render::Part> MapBoard::drawn(const Typesetter& typesetter, const Building& building,
                                          const Prompts& prompts) const {
  const Survey& survey = building.survey;
  const Palette palette = palette_of(Theme::light);
  const TextStyle style{.font = building.font};
  std::vector<render::Part> parts{plate({0, 0, 0}, map_board_size - 0.016F, 0, palette.ground)};
  render::Mesh shapes;
  const auto fill = [&](const FloorRectangle& ground, float z, const glm::vec4& color) {
    if (const FloorRectangle shown = ground.within(window_); !shown.empty()) {
      render::Mesh shape = render::rounded_rectangle_mesh(shown.size() * scale_);
      shape.colors.assign(shape.positions.size(), color);
      render::append(shapes, shape, moved_to({on_board(shown.centre()), z}));
    }
  };

  std::map<int, FloorRectangle> widest_of_room;
  for (const int index : bays_within(survey, window_.centre(), widest_mapped / 2)) {
    const Bay& bay = survey.bays()[index];
    const FloorRectangle ground = survey.ground_of(bay.squares).within(window_);
    const glm::vec3 tint = glm::mix(survey.finish_of(bay.room).wall_color, glm::vec3(0.72F), 0.55F);
    fill(ground, 0.001F, {tint, 1});
    FloorRectangle& widest = widest_of_room[bay.room];
    if (!ground.empty() && ground.size().x * ground.size().y > widest.size().x * widest.size().y) {
      widest = ground;
    }
  }
  const CellRange squares = survey.squares_under(window_);
  const float boldening = std::max(0.004F / scale_ - wall_thickness / 2, 0.0F);
  for (const auto& solids :
       {walls_in(survey, squares), thick_walls_in(survey, squares), parapets_in(survey, squares)}) {
    for (const FloorRectangle& solid : solids) {
      fill(solid.grown(boldening), 0.003F, palette.ink);
    }
  }
  parts.push_back({render::share(std::move(shapes)),
                   render::share(render::Material{.shading = render::Shading::unlit})});

  for (const auto& [room, ground] : widest_of_room) {
    const glm::vec2 space = ground.size() * scale_ * 0.9F;
    TextLayout layout{.size = std::min(map_text_size, space.x / 6),
                      .color = palette.ink,
                      .width = space.x,
                      .max_height = space.y,
                      .align = Align::centre,
                      .anchor = {0.5F, 0.5F},
                      .line_spacing = 1.15F};
    if (room != no_room && layout.size > 0.012F) {
      const std::string& title = survey.plan().rooms[room].title;
      layout.size = size_to_fit_whole(typesetter, title, layout, style);
      append_text(parts, typesetter.set(title, layout, style), {on_board(ground.centre()), 0.004F});
    }
  }
  const glm::vec2 legend =
      glm::vec2(0.03F, legend_height / 2 - 0.01F) + board_margin - map_board_size / 2.0F;
  std::ranges::copy(visitor_mark(legend, 0.001F), std::back_inserter(parts));
  append_text(parts,
              typesetter.set(prompts("You are here. Click a place to go there."),
                             {.size = map_text_size,
                              .color = palette.quiet_ink,
                              .width = map_board_size.x - 2 * board_margin - 0.1F - logo_room.x,
                              .max_height = legend_height + 0.01F,
                              .anchor = {0, 0.5F},
                              .line_spacing = 1.1F},
                             style),
              {legend.x + 0.05F, legend.y, 0.002F});
  return parts;
}

}  // namespace vitrine::exhibits
