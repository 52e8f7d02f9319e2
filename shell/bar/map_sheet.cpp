#include "shell/bar/map_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/plan/survey.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::shell {
namespace {

constexpr std::size_t listed_on_a_page = 6;
constexpr float list_row = exhibits::control_height;
constexpr float map_gap = 1;
constexpr glm::vec2 map_room(27, (listed_on_a_page + 1) * list_row);
constexpr float pin_radius = 0.75F;

std::size_t groups_of(std::size_t size, std::size_t count) {
  return (count + size - 1) / size;
}

render::Part disc_at(glm::vec2 centre, float lift, float radius, const glm::vec4& color) {
  return exhibits::plate({centre, lift}, glm::vec2(2 * radius), radius, color);
}

render::Part flat_part(render::Mesh mesh, const glm::vec4& color) {
  return {render::share(std::move(mesh)),
          render::share(render::Material{.shading = render::Shading::unlit, .base_color = color})};
}

/// A yaw turns what points down the map to the right.
glm::mat4 laid_at(glm::vec2 centre, float lift, double yaw = 0) {
  return glm::rotate(glm::translate(glm::mat4(1), {centre, lift}), static_cast<float>(yaw),
                     {0, 0, 1});
}

}  // namespace

MapSheet::MapSheet(const exhibits::Venue& venue, bool upright)
    : floor_(venue.area().floor()),
      turned_(std::cos(venue.opening().start.yaw) > 0.1),
      scenes_in_a_row_(upright ? 3 : 5),
      list_width_(upright ? map_room.x : 18) {
  for (const exhibits::ExhibitSpec& spec : venue.scene().exhibits) {
    if (spec.is_stop) {
      exhibits_.push_back({spec.id, camera::on_floor(venue.glide_to(spec.id).viewpoint.target)});
    }
  }
  const std::size_t scenes = venue.exhibition().scenes.size();
  const float scene_rows = scenes > 1 ? static_cast<float>(groups_of(scenes_in_a_row_, scenes)) : 0;
  const glm::vec2 body = map_room + (upright ? glm::vec2(0, map_gap + map_room.y)
                                             : glm::vec2(map_gap + list_width_, 0));
  size_ =
      body + glm::vec2(2 * sheet_margin, sheet_heading_room + sheet_margin + scene_rows * list_row +
                                             (scenes > 1 ? map_gap : 0));
  const glm::vec2 corner(sheet_margin - size_.x / 2, size_.y / 2 - sheet_heading_room);
  map_centre_ = corner + map_room * glm::vec2(0.5F, -0.5F);
  list_corner_ =
      corner + (upright ? glm::vec2(0, -map_room.y - map_gap) : glm::vec2(map_room.x + map_gap, 0));
  const glm::dvec2 fit =
      glm::dvec2(map_room - 2 * pin_radius) / glm::max(floor_.max - floor_.min, 1.0);
  scale_ = std::min(fit.x, fit.y);
}

std::size_t MapSheet::page_of_focus(const exhibits::Venue& venue) {
  std::vector<std::string> ids;
  for (const exhibits::ExhibitSpec& spec : venue.scene().exhibits) {
    if (spec.is_stop) {
      ids.push_back(spec.id);
    }
  }
  const auto focus = std::find(ids.begin(), ids.end(), venue.focus());
  return focus == ids.end() ? 0 : static_cast<std::size_t>(focus - ids.begin()) / listed_on_a_page;
}

glm::dvec2 MapSheet::axes() const {
  return glm::dvec2(1, -1) * (turned_ ? -scale_ : scale_);
}

glm::vec2 MapSheet::on_board(glm::dvec2 spot) const {
  return map_centre_ + glm::vec2((floor_.nearest(spot) - floor_.centre()) * axes());
}

std::optional<MapSheet::Place> MapSheet::place_at(glm::vec2 point) const {
  const auto away = [&](const Place& place) { return glm::distance(on_board(place.spot), point); };
  const auto nearest = std::ranges::min_element(exhibits_, {}, away);
  if (nearest != exhibits_.end() && away(*nearest) < 2 * pin_radius) {
    return *nearest;
  }
  const glm::dvec2 spot = floor_.centre() + glm::dvec2(point - map_centre_) / axes();
  return floor_.contains(spot) ? std::optional(Place{"", spot}) : std::nullopt;
}

std::unique_ptr<Board> MapSheet::make(const BoardStock& stock, const exhibits::Venue& venue,
                                      const camera::Pose& visitor, std::size_t page,
                                      const Clicks& clicks) const {
  page = page * listed_on_a_page < exhibits_.size() ? page : 0;
  std::unique_ptr<Board> board = stock.board(size_);
  draw_ground(*board, venue.area());
  if (venue.scene().plan) {
    name_rooms(*board, stock.typesetter, venue.scene().plan);
  }
  draw_marks(*board, stock.typesetter, page * listed_on_a_page, visitor);
  add_list(*board, venue, page, clicks);
  add_scenes(*board, venue, clicks);
  add_heading(*board, stock.typesetter, venue.exhibition().prompts("Map"), clicks.close);
  return board;
}

void MapSheet::draw_ground(Board& board, const camera::WalkableArea& area) const {
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  board.add_part(exhibits::plate({map_centre_, 0.03F}, (floor_.max - floor_.min) * scale_, 0.2F,
                                 glm::mix(palette.ground, palette.rule, 0.5F)));
  constexpr float thinnest = 0.1F;
  const auto longest = glm::vec2((floor_.max - floor_.min) * scale_);
  render::Mesh solids;
  for (const camera::Footprint& solid : area.footprints()) {
    const glm::vec2 size = glm::clamp(glm::vec2(solid.half_size * (2 * scale_)), thinnest,
                                      std::max({longest.x, longest.y, thinnest}));
    render::append(solids, render::rounded_rectangle_mesh(size),
                   laid_at(on_board(solid.centre), 0.06F, solid.yaw));
  }
  if (!area.footprints().empty()) {
    board.add_part(flat_part(std::move(solids), glm::mix(palette.rule, palette.quiet_ink, 0.35F)));
  }
}

// A name goes above the middle of its room, where a sculpture often stands.
void MapSheet::name_rooms(Board& board, const exhibits::Typesetter& typesetter,
                          const std::shared_ptr<const exhibits::FloorPlan>& plan) const {
  const exhibits::Survey survey(plan);
  std::map<int, exhibits::FloorRectangle> largest_of_room;
  for (const exhibits::Bay& bay : survey.bays()) {
    const exhibits::FloorRectangle ground = survey.ground_of(bay.squares);
    exhibits::FloorRectangle& largest = largest_of_room.try_emplace(bay.room, ground).first->second;
    if (ground.size().x * ground.size().y > largest.size().x * largest.size().y) {
      largest = ground;
    }
  }
  largest_of_room.erase(exhibits::no_room);
  for (const auto& [room, ground] : largest_of_room) {
    const glm::vec2 space = ground.size() * static_cast<float>(scale_);
    const exhibits::TextLayout layout{
        .size = std::min(0.8F, space.x / 7),
        .color = exhibits::palette_of(exhibits::Theme::dark).quiet_ink,
        .width = 0.9F * space.x,
        .max_height = space.y / 2,
        .align = exhibits::Align::centre,
        .anchor = {0.5F, 0.5F},
        .line_spacing = 1.1F};
    if (constexpr float legible = 0.45F; layout.size >= legible) {
      board.add_block(typesetter.set(plan->rooms[room].title, layout),
                      on_board(ground.centre()) + glm::vec2(0, space.y / 4), 0.07F);
    }
  }
}

void MapSheet::draw_marks(Board& board, const exhibits::Typesetter& typesetter, std::size_t first,
                          const camera::Pose& visitor) const {
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  const render::Mesh dot = render::rounded_rectangle_mesh(glm::vec2(0.4F), 0.2F);
  render::Mesh dots;
  for (std::size_t index = 0; index < exhibits_.size(); ++index) {
    const glm::vec2 at = on_board(exhibits_[index].spot);
    render::append(dots, dot, laid_at(at, 0.09F));
    if (index >= first && index < first + listed_on_a_page) {
      const std::string number = std::to_string(index + 1);
      const float lift = 0.12F + 0.008F * static_cast<float>(index - first);
      const exhibits::TextLayout layout{
          .size = number.size() > 2 ? 0.6F : 0.9F, .color = palette.ground, .anchor = {0.5F, 0.5F}};
      board.add_part(disc_at(at, lift, pin_radius, palette.ink));
      board.add_block(typesetter.set(number, layout, {.bold = true}), at, lift);
    }
  }
  if (!exhibits_.empty()) {
    board.add_part(flat_part(std::move(dots), palette.ink));
  }
  // The visitor is a drop that points the way they face.
  const glm::vec2 here = on_board(camera::on_floor(visitor.position));
  constexpr float radius = 0.5F;
  const double heading = visitor.yaw + glm::radians(turned_ ? 180.0 : 0.0);
  const glm::mat4 tip = glm::translate(laid_at(here, 0.18F, heading - glm::radians(45.0)),
                                       {radius / 2, -radius / 2, 0});
  render::Mesh drop;
  render::append(drop, render::rounded_rectangle_mesh(glm::vec2(2 * radius), radius),
                 laid_at(here, 0.18F));
  render::append(drop, render::rounded_rectangle_mesh(glm::vec2(radius)), tip);
  board.add_part(flat_part(std::move(drop), render::srgb(render::accent_rgb)));
}

void MapSheet::add_list(Board& board, const exhibits::Venue& venue, std::size_t page,
                        const Clicks& clicks) const {
  const std::size_t pages = groups_of(listed_on_a_page, exhibits_.size());
  const glm::vec2 top = list_corner_ - glm::vec2(0, list_row / 2);
  if (pages > 1) {
    const glm::vec2 left = top - glm::vec2(0, listed_on_a_page * list_row);
    const auto turn_to = [&](std::size_t wanted) {
      return [turn = clicks.page, to = wanted % pages] { turn(to); };
    };
    const float third = list_width_ / 3;
    add_key(board, {"page=previous", "‹", turn_to(page + pages - 1)}, left, third);
    add_key(board, {"page=next", "›", turn_to(page + 1)}, left + glm::vec2(2 * third, 0), third);
    board.add_text(fmt::format("{} / {}", page + 1, pages),
                   left + glm::vec2(1.5F * third - 1.3F, 0), third / 2 + 1);
  }
  const std::size_t first = page * listed_on_a_page;
  for (std::size_t row = 0; row < listed_on_a_page && first + row < exhibits_.size(); ++row) {
    const exhibits::ExhibitSpec& spec = *std::ranges::find(
        venue.scene().exhibits, exhibits_[first + row].exhibit, &exhibits::ExhibitSpec::id);
    const glm::vec2 left = top - glm::vec2(0, static_cast<float>(row) * list_row);
    constexpr float number_room = 2.4F;
    board.add_text(std::to_string(first + row + 1), left + glm::vec2(0.2F, 0), number_room - 0.2F,
                   0.9F, {.bold = true});
    add_key(board,
            {"exhibit=" + spec.id,
             spec.caption.title.empty() ? spec.id : exhibits::without_markdown(spec.caption.title),
             [go = clicks.exhibit, id = spec.id] { go(id); }, venue.focus() == spec.id},
            left + glm::vec2(number_room, 0), list_width_ - number_room);
  }
}

void MapSheet::add_scenes(Board& board, const exhibits::Venue& venue, const Clicks& clicks) const {
  const std::vector<exhibits::SceneSpec>& scenes = venue.exhibition().scenes;
  if (scenes.size() < 2) {
    return;
  }
  const std::size_t across = std::min(scenes_in_a_row_, scenes.size());
  const float width = (size_.x - 2 * sheet_margin) / static_cast<float>(across);
  const auto rows = static_cast<float>(groups_of(across, scenes.size()));
  const glm::vec2 first = sheet_margin - size_ / 2.0F + glm::vec2(0, (rows - 0.5F) * list_row);
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    const exhibits::SceneSpec& scene = scenes[index];
    const glm::vec2 cell(index % across, index / across);
    add_key(board,
            {"scene=" + scene.id, scene.tab, [go = clicks.scene, id = scene.id] { go(id); },
             &scene == &venue.scene()},
            first + cell * glm::vec2(width, -list_row), width);
  }
}

}  // namespace vitrine::shell
