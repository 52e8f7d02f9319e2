// What keys, gamepads and fingers do to a visit, in whatever mode.

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/terminal.hpp"
#include "shell/visit.hpp"

namespace vitrine::shell {

void Visit::adopt_preferences() {
  const std::filesystem::path file = config::preferences_file();
  config::Diagnostics diagnostics;
  config::Preferences own = config::read_preferences(file, diagnostics);
  if (!diagnostics.all().empty()) {
    tell(config::trimmed(diagnostics.report()));
  }
  settings_.adopt_visitor(own.settings);
  bindings_ = Bindings(std::move(own.keys));
  for (const std::string& problem : bindings_.problems()) {
    tell(fmt::format("{}: warning: under [keys], {}", file.string(), problem));
  }
}

void Visit::follow_intent(Input& input) {
  input.intent = bindings_.intent_of(input, settings_);
  stepping_in_menu_ = stepping_in_menu_ && menu_.is_open();
  if (stepping_in_menu_ && !stepper_.marked()) {
    stepper_.step(1, controls());
  }
  for (const Action action : input.intent.begun) {
    begin(action, input.intent);
  }
  if (input.mouse.left || !input.touches.empty()) {
    stepper_.unmark();
    stepping_in_menu_ = false;
  }
  if (const auto& marked = stepper_.marked()) {
    const pointers::TargetId before = marked->target;
    stepper_.advance(input.intent, input.seconds, controls(), mode_->pose());
    if (marked && marked->target != before) {
      bring_mark_into_view();
    }
  }
}

void Visit::begin(Action action, const Intent& intent) {
  switch (action) {
    case Action::next_piece:
    case Action::previous_piece:
      glide_to_neighbour(action == Action::next_piece ? 1 : -1);
      break;
    case Action::next_control:
    case Action::previous_control:
      stepper_.step(action == Action::next_control ? 1 : -1, controls());
      bring_mark_into_view();
      break;
    case Action::menu:
      stepper_.unmark();
      menu_.toggle();
      stepping_in_menu_ = true;
      break;
    case Action::cancel:
      stepper_.unmark();
      menu_.close();
      break;
    case Action::home:
      stepper_.unmark();
      glide_home();
      break;
    case Action::mode:
      mode_step_ = intent.held.has(Action::run) ? -1 : 1;
      break;
    default:
      break;
  }
}

void Visit::glide_to_neighbour(int step) {
  const std::vector<std::string> ids = venue_.exhibit_ids();
  const auto count = std::ssize(ids);
  if (count > 0) {
    const auto focus = std::find(ids.begin(), ids.end(), venue_.focus()) - ids.begin();
    const auto from = focus == count && step > 0 ? -1 : focus;
    stepper_.unmark();
    glide(venue_.glide_to(ids[(from + step + count) % count]));
  }
}

// The open menu's; or else those of the exhibit in focus, or of all, and the scenes' tabs.
std::vector<exhibits::ControlPlace> Visit::controls() const {
  const camera::Pose eye = mode_->pose();
  std::vector<exhibits::ControlPlace> places;
  if (menu_.is_open()) {
    for (const MenuStop& stop : menu_.stops()) {
      const glm::vec3 half =
          glm::vec3(0.03F, 0.02F, 0) * glm::distance(stop.point, glm::vec3(eye.position));
      glm::mat4 facing = camera::world_from_eye(eye);
      facing[3] = {stop.point, 1};
      places.push_back({stop.target, stop.is_handle, stop.point, {-half, half}, facing});
    }
    return places;
  }
  places = venue_.controls(eye.position);
  std::erase_if(places, [this](const exhibits::ControlPlace& place) {
    const std::optional<std::string> owner = venue_.exhibit_at(place.target);
    return owner && venue_.focus() && owner != venue_.focus();
  });
  return places;
}

void Visit::bring_mark_into_view() {
  const std::optional<exhibits::ControlPlace>& marked = stepper_.marked();
  if (!marked || Menu::owns(marked->target)) {
    return;
  }
  const glm::vec4 clip = render::clip_from_world(flat_view()) * glm::vec4(marked->grip, 1);
  const bool in_view = std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
  const std::optional<std::string> owner = venue_.exhibit_at(marked->target);
  if (owner && (owner != venue_.focus() || (!in_view && !mode_->gliding()))) {
    glide(venue_.glide_to(*owner));
  } else if (!owner && !in_view) {
    glide_home();
  }
}

std::vector<pointers::Pointer*> Visit::all_pointers() {
  std::vector<pointers::Pointer*> all = mode_->pointers();
  all.push_back(&fingers_);
  all.push_back(&stepper_.pointer());
  return all;
}

void Visit::aim_own_pointers(const Input& input) {
  stepper_.pointer().set_eye(mode_->pose());
  fingers_.set_view(mode_->pose(), world().fov, input.size);
  for (const Touch& touch : input.touches) {
    if (touch.position) {
      fingers_.touch(touch.finger, *touch.position);
    } else {
      fingers_.lift(touch.finger);
    }
  }
  if (input.touches_lost) {
    fingers_.lose();
  }
  fingers_.advance();
}

std::optional<camera::Viewpoint> Visit::handle_finger(const pointers::PointerEvent& event) {
  constexpr float floor_thickness = 0.03F;
  if (event.action == pointers::PointerAction::drag) {
    const double per_pixel = 2 * std::tan(world().fov / 2) / still_.size.y;
    mode_->swipe(glm::dvec2(fingers_.motion().x, -fingers_.motion().y) * per_pixel);
  } else if (event.action == pointers::PointerAction::click &&
             event.target() == pointers::no_target &&
             std::abs(event.hit->point.y) < floor_thickness) {
    return camera::viewpoint_facing(camera::on_floor(event.hit->point), mode_->pose().yaw,
                                    settings_[config::Setting::sv_eye_height]);
  }
  return std::nullopt;
}

void Visit::follow_pinch() {
  const std::optional<glm::vec2> now = fingers_.pinch_centre();
  const std::optional<glm::vec2> before = std::exchange(pinch_centre_, now);
  if (fingers_.pinch() == 1 && (!now || !before || now == before)) {
    return;
  }
  const auto on_view = [this](glm::dvec2 pixel) {
    const glm::dvec2 size = still_.size;
    return (2.0 * pixel - size) * glm::dvec2(1, -1) * std::tan(world().fov / 2) / size.y;
  };
  const glm::vec2 to = now.value_or(before.value_or(glm::vec2(still_.size) / 2.0F));
  const glm::dvec2 from = on_view(before.value_or(to));
  if (on_foot()) {
    // A visitor on foot cannot float up to a picture, so the view is magnified.
    constexpr double greatest = 12;
    magnification_ = std::clamp(magnification_ * fingers_.pinch(), 1.0, greatest);
  }
  mode_->pinch({from, on_view(to), fingers_.pinch()});
}

}  // namespace vitrine::shell
