#include "shell/visit/key_actions.hpp"

#include <algorithm>

#include "exhibits/streaming/picture_canvas.hpp"
#include "shell/modes/walking_keys.hpp"

namespace vitrine::shell {

std::vector<exhibits::ControlPlace> KeyActions::controls() const {
  return parts_.layers.controls(parts_.visitor.pose());
}

void KeyActions::notice_use() const {
  if (parts_.kiosk != nullptr) {
    parts_.kiosk->notice_use();
  }
}

void KeyActions::turn_pages(KeyboardInput& keyboard) const {
  const auto turns_page = [](const Keystroke& stroke) {
    return stroke.key == Key::page_down || stroke.key == Key::page_up;
  };
  exhibits::Venue& venue = parts_.visitor.venue();
  const bool touring = parts_.guide.state() != Guide::State::idle;
  if (!touring && !venue.takes_media_keys()) {
    return;
  }
  for (const Keystroke& stroke : keyboard.strokes) {
    if (turns_page(stroke) && !stroke.repeat) {
      notice_use();
      if (!touring) {
        venue.press(stroke.key == Key::page_down ? exhibits::MediaKey::forward
                                                 : exhibits::MediaKey::back);
      } else if (parts_.guide.state() != Guide::State::idle) {
        stroke.key == Key::page_down ? parts_.guide.next() : parts_.guide.back();
      }
    }
  }
  std::erase_if(keyboard.strokes, turns_page);
  keyboard.held.set(Key::page_down, false);
  keyboard.held.set(Key::page_up, false);
}

void KeyActions::follow(Input& input) {
  const auto marked_target = [this] {
    return stepper().marked() ? stepper().marked()->target : pointers::no_target;
  };
  const pointers::TargetId first_marked = marked_target();
  input.intent = parts_.bindings.intent_of(input, parts_.visitor.settings());
  stepping_in_menu_ = stepping_in_menu_ && parts_.layers.has_modal();
  if (stepping_in_menu_ && !stepper().marked()) {
    stepper().step(1, controls());
  }
  for (const Action action : input.intent.begun) {
    notice_use();
    begin(action, input.intent);
  }
  if (input.mouse.left || !input.touches.empty()) {
    stepper().unmark();
    stepping_in_menu_ = false;
  }
  if (const auto& marked = stepper().marked()) {
    const pointers::TargetId before = marked->target;
    stepper().advance(input.intent, input.seconds, controls(), parts_.visitor.pose());
    if (marked && marked->target != before) {
      bring_mark_into_view();
    }
  }
  // A slider that was still held would be dragged to wherever the mark has gone.
  if (marked_target() != first_marked) {
    parts_.pointing.cancel_stepper();
  }
  if (move_input_of(input, parts_.visitor.settings()).moves() ||
      (input.mouse.wheel != 0 && !parts_.visitor.on_foot())) {
    parts_.guide.hold();
  }
  mouse_was_captured_ = input.mouse.captured;
}

// The nearest thing that can be left, and the tour last. The Esc that frees the mouse does no more.
void KeyActions::cancel() const {
  exhibits::Venue& venue = parts_.visitor.venue();
  const exhibits::PictureCanvas* canvas =
      venue.focus() ? venue.exhibit(*venue.focus()).canvas() : nullptr;
  const bool zoomed = canvas != nullptr && canvas->zoom();
  if (!stepper().marked() && !parts_.layers.has_modal() && !mouse_was_captured_ && !zoomed) {
    parts_.guide.stop();
  }
  stepper().unmark();
  parts_.menu.close();
  parts_.bar.close_sheet();
}

void KeyActions::work_tour() {
  const Guide::State state = parts_.guide.state();
  if (parts_.guide.tour() == nullptr) {
    stepper().unmark();
    parts_.menu.close();
    parts_.bar.offer_tours();
    stepping_in_menu_ = true;
  } else if (state == Guide::State::left ||
             (state == Guide::State::held && parts_.guide.step_seconds())) {
    parts_.guide.resume();
  } else {
    parts_.guide.stop();
  }
}

void KeyActions::step_language() const {
  const exhibits::Exhibition& exhibition = parts_.visitor.venue().exhibition();
  const std::vector<exhibits::Language>& all = exhibition.languages;
  if (all.size() > 1) {
    const auto present = std::ranges::find(all, exhibition.language) - all.begin();
    parts_.ask_for_language(all[(present + 1) % std::ssize(all)].tag);
  }
}

void KeyActions::begin(Action action, const Intent& intent) {
  switch (action) {
    case Action::next_piece:
    case Action::previous_piece:
      stepper().unmark();
      if (const int step = action == Action::next_piece ? 1 : -1;
          parts_.kiosk != nullptr ||
          (parts_.guide.tour() != nullptr && parts_.guide.state() != Guide::State::left)) {
        parts_.bar.go_on(step);
      } else {
        parts_.visitor.glide_to_neighbour(step);
      }
      break;
    case Action::next_control:
    case Action::previous_control:
      stepper().step(action == Action::next_control ? 1 : -1, controls());
      bring_mark_into_view();
      break;
    case Action::menu:
      stepper().unmark();
      parts_.menu.toggle();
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
    case Action::play:
      parts_.visitor.venue().press(exhibits::MediaKey::play);
      break;
    case Action::page_back:
      parts_.visitor.venue().press(exhibits::MediaKey::back);
      break;
    case Action::page_forward:
      parts_.visitor.venue().press(exhibits::MediaKey::forward);
      break;
    case Action::home:
      stepper().unmark();
      parts_.visitor.glide_home();
      break;
    case Action::mode:
      if (parts_.kiosk == nullptr) {
        mode_step_ = intent.held.has(Action::run) ? -1 : 1;
      }
      break;
    default:
      break;
  }
}

void KeyActions::bring_mark_into_view() const {
  const std::optional<exhibits::ControlPlace>& marked = stepper().marked();
  if (!marked || Menu::owns(marked->target)) {
    return;
  }
  const glm::vec4 clip =
      render::clip_from_world(parts_.visitor.flat_view()) * glm::vec4(marked->grip, 1);
  const bool in_view = std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
  const std::optional<std::string> owner = parts_.visitor.venue().exhibit_at(marked->target);
  if (owner &&
      (owner != parts_.visitor.venue().focus() || (!in_view && !parts_.visitor.gliding()))) {
    parts_.visitor.glide(parts_.visitor.venue().glide_to(*owner));
  } else if (!owner && !in_view) {
    parts_.visitor.glide_home();
  }
}

}  // namespace vitrine::shell
