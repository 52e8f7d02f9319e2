#include "shell/menu/menu.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "shell/layers/layer_places.hpp"
#include "shell/menu/pages.hpp"
#include "shell/menu/placement.hpp"

namespace vitrine::shell {
namespace {

// Metres. Eyes that converge on anything nearer than about a third of one soon ache.
constexpr float nearest_in_a_headset = 0.35F;
constexpr float panel_distance = 1.4F;
constexpr float dock_distance = 1.1F;

double yaw_between(const camera::Pose& a, const camera::Pose& b) {
  return std::abs(camera::wrap_angle(a.yaw - b.yaw));
}

}  // namespace

struct Menu::State {
  void follow_language(const MenuView& view);
  void update_panel(const MenuView& view, const pointers::Pick& scene);
  void update_dock(const MenuView& view, double seconds, const pointers::Pick& scene);
  bool has_left_panel(const MenuView& view) const;
  bool has_left_dock(const camera::Pose& head) const;
  /// Those that show, and may be null.
  std::array<Board*, 2> boards() const {
    return {desk.wishes.open ? panel.get() : nullptr, dock.get()};
  }

  MenuDesk desk;
  camera::Pose eye;
  std::string mode;

  std::unique_ptr<Board> panel;
  camera::Pose panel_from;
  float panel_text = 0;

  std::unique_ptr<Board> dock;
  camera::Pose dock_from;
  double dock_wait = 0;  // seconds for which the head must yet be still before it returns
  bool gazing = false;
};

void Menu::State::follow_language(const MenuView& view) {
  if (desk.prompts == view.prompts) {
    return;
  }
  desk.prompts = view.prompts;
  dock.reset();
  if (panel) {
    panel = make_panel(desk, mode);
    panel_text = 0;  // so that it is stood again, where it was
  }
}

bool Menu::State::has_left_panel(const MenuView& view) const {
  constexpr double a_long_step = 1.2;
  return view.mode != mode || glm::distance(view.eye.position, panel_from.position) > a_long_step;
}

void Menu::State::update_panel(const MenuView& view, const pointers::Pick& scene) {
  MenuWishes& wishes = desk.wishes;
  const bool worn = view.mode == "vr";
  if (panel && !wishes.fetch && has_left_panel(view)) {
    wishes.open = false;
  }
  if (!wishes.open) {
    panel.reset();
    wishes.notice.reset();
    return;
  }
  if (std::exchange(wishes.fetch, false)) {
    panel = make_panel(desk, view.mode);
    panel_from = view.eye;
    if (worn) {
      // A little below the eyes, and not down by the dock that opened it.
      panel_from.pitch = std::max(view.eye.pitch - glm::radians(5.0), glm::radians(-14.0));
    }
    panel_text = 0;
  }
  // Choosing "seated" raises the eye, and the panel must stay within reach.
  constexpr double change_of_posture = 0.2;
  const bool has_risen = std::abs(view.eye.position.y - panel_from.position.y) > change_of_posture;
  if (worn && has_risen && !panel->held()) {
    panel_from.position.y = view.eye.position.y;
    panel_text = 0;
  }
  if (const float text = apparent_text_size(panel->size(), view, desk.settings);
      text != std::exchange(panel_text, text)) {
    const auto unclipped = static_cast<float>(1.5 * desk.settings[config::Setting::cl_near]);
    const float nearest = std::max(unclipped, worn ? nearest_in_a_headset : 0);
    panel->stand(stand_before(panel_from, panel->size(), text, nearest, panel_distance, scene));
  }
  if (const auto notice = std::exchange(wishes.notice, std::nullopt)) {
    panel->set_footnote(*notice, true);
  }
}

// A head that is bowed over the dock turns further to look along it.
bool Menu::State::has_left_dock(const camera::Pose& head) const {
  constexpr double a_short_step = 0.35;
  const bool bowed = head.pitch < glm::radians(-25.0);
  return glm::distance(head.position, dock_from.position) > a_short_step ||
         yaw_between(head, dock_from) > glm::radians(bowed ? 70.0 : 35.0);
}

// The dock never travels with the head. It is left behind, and put down anew once the head rests.
void Menu::State::update_dock(const MenuView& view, double seconds, const pointers::Pick& scene) {
  constexpr double rest_seconds = 0.3;
  constexpr double resting_speed = 0.5;  // in metres or radians a second
  if (view.mode != "vr" || (panel && is_in_sight(panel->place(), view.eye))) {
    dock.reset();
    return;
  }
  if (dock && has_left_dock(view.eye)) {
    dock.reset();
    dock_wait = rest_seconds;
  }
  if (dock) {
    return;
  }
  const double motion = glm::distance(view.eye.position, eye.position) + yaw_between(view.eye, eye);
  dock_wait =
      dock_wait > 0 && motion > resting_speed * seconds ? rest_seconds : dock_wait - seconds;
  if (dock_wait <= 0) {
    dock = make_dock(desk, gazing);
    dock_from = {view.eye.position, view.eye.yaw, glm::radians(dock_row)};
    dock->stand(stand_before(dock_from, dock->size(),
                             apparent_text_size(dock->size(), view, desk.settings),
                             nearest_in_a_headset, dock_distance, scene));
  }
}

Menu::Menu(const exhibits::Typesetter& typesetter, config::Settings& settings,
           std::filesystem::path preferences)
    : state_(std::make_unique<State>(State{{typesetter, settings, std::move(preferences)}})) {}

Menu::~Menu() = default;

void Menu::open() {
  state_->desk.wishes.open = state_->desk.wishes.fetch = true;
}

void Menu::close() {
  state_->desk.wishes.open = state_->desk.wishes.fetch = false;
}

void Menu::toggle() {
  if (is_open() && (!state_->panel || is_in_sight(state_->panel->place(), state_->eye))) {
    close();
  } else {
    open();
  }
}

void Menu::serve_kiosk() {
  state_->desk.in_kiosk = true;
}

void Menu::reset() {
  state_->desk.wishes = {};
}

bool Menu::is_open() const {
  return state_->desk.wishes.open;
}

std::optional<std::string> Menu::take_mode_request() {
  return std::exchange(state_->desk.wishes.mode, std::nullopt);
}

bool Menu::take_edit_request() {
  return std::exchange(state_->desk.wishes.edit, false);
}

void Menu::show_notice(std::string_view text) {
  state_->desk.wishes.notice = text;
}

// The dock turns with the visitor, so that the same button is still under their pointer.
double Menu::take_turn() {
  const double turn = std::exchange(state_->desk.wishes.turn, 0);
  if (turn != 0 && state_->dock) {
    camera::Pose before = state_->dock_from;
    before.position = state_->eye.position;
    camera::Pose after = before;
    after.yaw += turn;
    state_->dock->stand(camera::world_from_eye(after) *
                        glm::inverse(camera::world_from_eye(before)) * state_->dock->place());
    state_->dock_from.yaw += turn;
  }
  return turn;
}

void Menu::set_gazing(bool gazing) {
  if (std::exchange(state_->gazing, gazing) != gazing) {
    state_->dock.reset();
  }
}

bool Menu::gaze_paused() const {
  return state_->desk.wishes.gaze_paused;
}

bool Menu::owns(pointers::TargetId target) {
  return Board::is_board_target(target);
}

std::optional<pointers::Hit> Menu::pick(const pointers::Ray& ray,
                                        const std::optional<pointers::Hit>& behind) const {
  std::optional<pointers::Hit> nearest = behind;
  for (const Board* board : state_->boards()) {
    const auto hit = board != nullptr ? board->pick(ray) : std::nullopt;
    if (hit && (!nearest || hit->distance < nearest->distance)) {
      nearest = hit;
    }
  }
  return nearest;
}

bool Menu::handle(const pointers::PointerEvent& event) {
  bool on_a_plate = false;  // a press that just misses a control must not turn the camera
  for (Board* board : state_->boards()) {
    if (board != nullptr && event.hit) {
      board->handle(event);
      on_a_plate = on_a_plate || board->covers(event.hit->point);
    }
  }
  const pointers::TargetId target = event.target();
  return target == pointers::no_target ? on_a_plate
                                       : owns(target) && target < Board::first_target(strip_serial);
}

std::vector<MenuStop> Menu::stops() const {
  for (const Board* board : state_->boards()) {
    if (board != nullptr) {
      return board->stops();
    }
  }
  return {};
}

std::vector<exhibits::ControlPlace> Menu::controls(const camera::Pose& eye) const {
  return is_open() ? places_of(stops(), eye) : std::vector<exhibits::ControlPlace>();
}

void Menu::update(const MenuView& view, double seconds, const pointers::Pick& scene) {
  state_->follow_language(view);
  state_->update_panel(view, scene);
  state_->update_dock(view, seconds, scene);
  state_->eye = view.eye;
  state_->mode = view.mode;
  for (Board* board : state_->boards()) {
    if (board != nullptr) {
      board->update(seconds);
    }
  }
}

void Menu::draw(render::DrawList& list) const {
  for (const Board* board : state_->boards()) {
    if (board != nullptr) {
      board->draw(list);
    }
  }
}

}  // namespace vitrine::shell
