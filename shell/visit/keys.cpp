// What keys and gamepads do to a visit, in whatever mode.

#include <algorithm>

#include "shell/modes/walking_keys.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

// A presenter's clicker sends these two, so during a tour they are not what they are bound to.
void Visit::turn_pages(KeyboardInput& keyboard) {
  if (guide_.state() == Guide::State::idle) {
    return;
  }
  const auto turns_page = [](const Keystroke& stroke) {
    return stroke.key == Key::page_down || stroke.key == Key::page_up;
  };
  for (const Keystroke& stroke : keyboard.strokes) {
    if (turns_page(stroke) && !stroke.repeat) {
      notice_use();
      if (guide_.state() != Guide::State::idle) {
        stroke.key == Key::page_down ? guide_.next() : guide_.back();
      }
    }
  }
  std::erase_if(keyboard.strokes, turns_page);
  for (KeySet* held : {&keyboard.held, &still_.keyboard.held}) {
    held->set(Key::page_down, false);
    held->set(Key::page_up, false);
  }
}

void Visit::follow_intent(Input& input) {
  const auto marked_target = [this] {
    return stepper_.marked() ? stepper_.marked()->target : pointers::no_target;
  };
  const pointers::TargetId first_marked = marked_target();
  turn_pages(input.keyboard);
  input.intent = bindings_.intent_of(input, settings_);
  stepping_in_menu_ = stepping_in_menu_ && (menu_.is_open() || bar_.has_sheet());
  if (stepping_in_menu_ && !stepper_.marked()) {
    stepper_.step(1, controls());
  }
  for (const Action action : input.intent.begun) {
    notice_use();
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
  // A slider that was still held would be dragged to wherever the mark has gone.
  if (marked_target() != first_marked) {
    for (const pointers::PointerEvent& event : router_.cancel(stepper_.pointer().id())) {
      deliver(event);
    }
  }
  if (move_input_of(input, settings_).moves() || (input.mouse.wheel != 0 && !on_foot())) {
    guide_.hold();
  }
}

// The nearest thing that can be left, and the tour last. The Esc that frees the mouse does no more.
void Visit::cancel() {
  if (!stepper_.marked() && !menu_.is_open() && !bar_.has_sheet() && !mouse_was_captured_) {
    guide_.stop();
  }
  stepper_.unmark();
  menu_.close();
  bar_.close_sheet();
}

void Visit::work_tour() {
  const Guide::State state = guide_.state();
  if (guide_.tour() == nullptr) {
    stepper_.unmark();
    menu_.close();
    bar_.offer_tours();
    stepping_in_menu_ = true;
  } else if (state == Guide::State::left ||
             (state == Guide::State::held && guide_.step_seconds())) {
    guide_.resume();
  } else {
    guide_.stop();
  }
}

void Visit::step_language() {
  const exhibits::Exhibition& exhibition = venue_.exhibition();
  const std::vector<exhibits::Language>& all = exhibition.languages;
  if (all.size() > 1) {
    const auto present = std::ranges::find(all, exhibition.language) - all.begin();
    ask_for_language(all[(present + 1) % std::ssize(all)].tag);
  }
}

void Visit::begin(Action action, const Intent& intent) {
  switch (action) {
    case Action::next_piece:
    case Action::previous_piece:
      stepper_.unmark();
      if (const int step = action == Action::next_piece ? 1 : -1;
          is_kiosk() || (guide_.tour() != nullptr && guide_.state() != Guide::State::left)) {
        go_on(step);
      } else {
        glide_to_neighbour(step);
      }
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
      cancel();
      break;
    case Action::tour:
      work_tour();
      break;
    case Action::language:
      step_language();
      break;
    case Action::home:
      stepper_.unmark();
      glide_home();
      break;
    case Action::mode:
      if (!is_kiosk()) {
        mode_step_ = intent.held.has(Action::run) ? -1 : 1;
      }
      break;
    default:
      break;
  }
}

// Those of the open menu or sheet; or else of the exhibit in focus or of all, the tabs and the bar.
std::vector<exhibits::ControlPlace> Visit::controls() const {
  const camera::Pose eye = mode_->pose();
  std::vector<exhibits::ControlPlace> places;
  if (!menu_.is_open() && !bar_.has_sheet()) {
    places = venue_.controls(eye.position);
    std::erase_if(places, [this](const exhibits::ControlPlace& place) {
      const std::optional<std::string> owner = venue_.exhibit_at(place.target);
      return owner && venue_.focus() && owner != venue_.focus();
    });
  }
  for (const MenuStop& stop : menu_.is_open() ? menu_.stops() : bar_.stops()) {
    const glm::vec3 half =
        glm::vec3(0.03F, 0.02F, 0) * glm::distance(stop.point, glm::vec3(eye.position));
    glm::mat4 facing = camera::world_from_eye(eye);
    facing[3] = {stop.point, 1};
    places.push_back({stop.target, stop.is_handle, stop.point, {-half, half}, facing});
  }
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

}  // namespace vitrine::shell
