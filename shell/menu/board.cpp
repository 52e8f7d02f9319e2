#include "shell/menu/board.hpp"

#include <algorithm>

#include "exhibits/scene/drawing.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/intersection.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::shell {
namespace {

// Where a scene's targets keep a node's generation, which never grows so large.
constexpr pointers::TargetId board_bit = pointers::TargetId{1} << 63U;

std::optional<float> distance_to(const pointers::Ray& ray, const render::Part& part,
                                 const glm::mat4& world_from_node) {
  const glm::mat4 local = glm::inverse(world_from_node * part.transform);
  return exhibits::scan_mesh(
      {local * glm::vec4(ray.origin, 1), local * glm::vec4(ray.direction, 0)}, *part.mesh);
}

}  // namespace

Board::Board(const exhibits::Typesetter& typesetter, glm::vec2 size, std::uint32_t serial,
             exhibits::Theme theme)
    : typesetter_(typesetter),
      size_(size),
      theme_(theme),
      stamp_(first_target(serial)),
      root_(tree_.spawn_root({.touch = exhibits::Touch::block})),
      footnote_(tree_.spawn(root_)) {
  // The rim parts it from a dark sky, and shows from behind.
  const bool is_paper = theme == exhibits::Theme::light;
  const float edge = is_paper ? 0.08F : 0.1F;
  const float radius = is_paper ? 0.2F : 0.8F;
  render::Part rim =
      exhibits::plate({0, 0, -0.05F}, size + 2 * edge, radius + edge, palette().rule);
  render::Material both_sides = *rim.material;
  both_sides.double_sided = true;
  rim.material = render::share(both_sides);
  tree_[root_].parts = {exhibits::plate({0, 0, 0}, size, radius, palette().ground), rim};
}

pointers::TargetId Board::first_target(std::uint32_t serial) {
  return board_bit | (pointers::TargetId{serial} << 32U);
}

bool Board::is_board_target(pointers::TargetId target) {
  return (target & board_bit) != 0;
}

bool Board::has_serial(pointers::TargetId target, std::uint32_t serial) {
  return is_board_target(target) && (target & ~board_bit) >> 32U == serial;
}

void Board::add_text(std::string_view text, glm::vec2 left, float room, float size,
                     const exhibits::TextStyle& style) {
  const float width_in_ems = std::max(typesetter_.measure(text, {}, style).size.x, 1.0F);
  const float fitted = std::clamp(0.99F * room / width_in_ems, 0.8F * size, size);
  const exhibits::TextLayout layout{.size = fitted,
                                    .color = palette().ink,
                                    .width = room,
                                    .max_height = 2.3F * fitted,
                                    .anchor = {0, 0.5F},
                                    .line_spacing = 1.1F};
  exhibits::append_text(tree_[root_].parts, typesetter_.set(text, layout, style), {left, 0});
}

void Board::add_block(const exhibits::TextBlock& block, glm::vec2 at, float lift) {
  exhibits::append_text(tree_[root_].parts, block, {at, lift});
}

void Board::add_rule(float y, float width) {
  tree_[root_].parts.push_back(exhibits::plate({0, y, 0.03F}, {width, 0.08F}, 0, palette().rule));
}

void Board::add_button(Key key, std::string label, glm::vec2 left, float width) {
  auto button = std::make_unique<exhibits::Button>(site(), std::move(label), width);
  button->move_to({left.x + width / 2, left.y, 0});
  keys_.push_back({std::move(key), std::move(button)});
}

void Board::add_quiet_button(Key key, std::string sign, glm::vec2 centre) {
  constexpr float side = exhibits::control_height;
  add_button(std::move(key), std::move(sign), centre - glm::vec2(side / 2, 0), side);
  render::Part& face = tree_[keys_.back().button->id()].parts.front();
  face.material = tree_[root_].parts.front().material;
}

pointers::TargetId Board::add_area(std::string name, glm::vec2 centre, glm::vec2 size) {
  const exhibits::NodeId node =
      tree_.spawn(root_, {.transform = exhibits::moved_to({centre, 0}),
                          .touch = exhibits::Touch::button,
                          .pick_shapes = {exhibits::plate({0, 0, 0.1F}, size, 0, {})}});
  areas_.emplace_back(std::move(name), node);
  return target_of(node);
}

void Board::add_slider(Dial dial, const exhibits::SliderScale& scale, std::string unit,
                       glm::vec2 left, float width) {
  constexpr float room_for_a_name = 1.5F;  // which a slider leaves even when it has none
  auto slider = std::make_unique<exhibits::Slider>(site(), exhibits::RichText{}, scale,
                                                   width + room_for_a_name, std::move(unit));
  slider->move_to({left.x + (width - room_for_a_name) / 2, left.y, 0});
  dials_.push_back({std::move(dial), std::move(slider)});
}

void Board::set_footnote(std::string_view text, bool urgent) {
  const exhibits::TextLayout layout{
      .size = 0.85F,
      .color = urgent ? render::srgb(render::accent_rgb) : palette().quiet_ink,
      .width = size_.x - 3,
      .max_height = 3.2F,
      .align = exhibits::Align::centre,
      .anchor = {0.5F, 0.5F},
      .line_spacing = 1.2F};
  std::vector<render::Part>& parts = tree_[footnote_].parts;
  parts.clear();
  exhibits::append_text(parts, typesetter_.set(text, layout), {0, 2 - size_.y / 2, 0});
}

bool Board::held() const {
  return std::ranges::any_of(dials_,
                             [](const PlacedDial& placed) { return placed.holder.has_value(); });
}

bool Board::covers(const glm::vec3& point) const {
  const glm::vec3 local = glm::inverse(place()) * glm::vec4(point, 1);
  return glm::all(glm::lessThanEqual(glm::abs(local), glm::vec3(size_ / 2.0F, 0.2F)));
}

std::optional<pointers::Hit> Board::pick(const pointers::Ray& ray) const {
  const std::optional<float> to_plate = distance_to(ray, tree_[root_].parts.front(), place());
  if (!to_plate) {
    return std::nullopt;
  }
  for (const exhibits::NodeId child : tree_.children(root_)) {
    for (const render::Part& shape : tree_[child].pick_shapes) {
      const std::optional<float> distance = distance_to(ray, shape, tree_.world_from(child));
      if (distance && *distance < *to_plate) {
        return pointers::Hit{target_of(child), *distance, ray.at(*distance),
                             tree_[child].touch == exhibits::Touch::handle};
      }
    }
  }
  return pointers::Hit{pointers::no_target, *to_plate, ray.at(*to_plate)};
}

void Board::handle(pointers::PointerEvent event) {
  const auto children = tree_.children(root_);
  const auto node = std::ranges::find(children, event.target(),
                                      [this](exhibits::NodeId child) { return target_of(child); });
  if (node == children.end()) {
    return;
  }
  event.hit->target = node->packed();
  glow_.notice(event);
  for (const PlacedKey& placed : keys_) {
    if (placed.button->clicked(event)) {
      placed.key.click();
    }
  }
  for (PlacedDial& placed : dials_) {
    if (placed.slider->id() == *node) {
      follow_dial(placed, event);
    }
  }
}

void Board::follow_dial(PlacedDial& placed, const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  if (event.action == press && !placed.holder) {
    placed.holder = event.pointer;
    placed.moved = false;
  }
  placed.moved = placed.slider->dragged(event).has_value() || placed.moved;
  if (placed.holder == event.pointer && (event.action == release || event.action == cancel)) {
    placed.holder.reset();
    if (event.action == release && placed.moved) {
      placed.dial.choose(placed.slider->value());
    }
  }
}

std::vector<MenuStop> Board::stops() const {
  std::vector<MenuStop> stops;
  stops.reserve(keys_.size() + dials_.size());
  for (const auto& [key, button] : keys_) {
    stops.push_back({key.name, target_of(button->id()), tree_.world_from(button->id())[3]});
  }
  for (const PlacedDial& placed : dials_) {
    const exhibits::Slider& slider = *placed.slider;
    stops.push_back(
        {placed.dial.name, target_of(slider.id()), slider.knob_position(slider.value()), true});
  }
  for (const auto& [name, node] : areas_) {
    stops.push_back({name, target_of(node), tree_.world_from(node)[3]});
  }
  std::ranges::sort(stops, {}, &MenuStop::target);  // the order in which they were added
  return stops;
}

void Board::update(double seconds) {
  glow_.advance(seconds);
  for (const auto& [key, button] : keys_) {
    button->set_selected(key.selected && key.selected());
  }
  for (const PlacedDial& placed : dials_) {
    if (!placed.holder) {
      placed.slider->set_value(placed.dial.value());
    }
  }
}

void Board::draw(render::DrawList& list) const {
  exhibits::collect_draws(tree_, glow_, glm::vec3(0), list.world);  // nothing here minds the eye
}

std::vector<exhibits::ControlPlace> places_of(const std::vector<MenuStop>& stops,
                                              const camera::Pose& eye) {
  std::vector<exhibits::ControlPlace> places;
  for (const MenuStop& stop : stops) {
    const glm::vec3 half =
        glm::vec3(0.03F, 0.02F, 0) * glm::distance(stop.point, glm::vec3(eye.position));
    glm::mat4 facing = camera::world_from_eye(eye);
    facing[3] = {stop.point, 1};
    places.push_back({stop.target, stop.is_handle, stop.point, {-half, half}, facing});
  }
  return places;
}

}  // namespace vitrine::shell
