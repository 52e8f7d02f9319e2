// What the editor takes of the keyboard, the wheel and dropped files.
#include <cmath>

#include "config/platform/paths.hpp"
#include "pointers/cursor_pointer.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/editor/editor_state.hpp"

namespace vitrine::shell {
namespace {

std::optional<pointers::Ray> ray_under_mouse(const MouseInput& mouse, const Visitor& visitor) {
  if (!mouse.position || mouse.captured || visitor.in_headset()) {
    return std::nullopt;
  }
  pointers::CursorPointer cursor(0);
  cursor.set_view(visitor.pose(), visitor.world().fov, visitor.size(), visitor.world().shift);
  cursor.move_to(*mouse.position);
  return cursor.ray();
}

}  // namespace

// The nearest thing that can be left. The Esc that frees the mouse does no more.
bool Editor::State::escape() {
  if (hand.let_go()) {
    return true;
  }
  if (mouse_was_captured || giving_way) {
    return false;
  }
  if (desk.question) {
    later(desk.question->rows.back().buttons.back().click);
  } else if (desk.page || desk.selected) {
    later([this] { desk.close_panel(); });
  }
  return desk.question || desk.page || desk.selected;
}

bool Editor::State::take_shortcut(const Keystroke& stroke) {
  const Action action =
      stroke.key ? parts.bindings.action_of(*stroke.key, parts.visitor.settings()) : Action::none;
  if (action == Action::cancel) {
    return escape();
  }
  if (action == Action::press && desk.question && desk.question->rows.back().buttons.size() == 1) {
    later(desk.question->rows.back().buttons.back().click);
    return true;
  }
  if (desk.question || hand.drag() != nullptr) {
    return false;
  }
  if (action == Action::edit && !stroke.repeat) {
    later([this] { desk.start_or_stop(); });
  } else if (stroke.command == 's' && (desk.edits.active() || desk.edits.is_modified())) {
    later([this] { desk.save(); });
  } else if (stroke.command == 'o') {
    later([this] { desk.open_dialog(config::PathDialog::Wanted::folder); });
  } else if (desk.edits.active() && (stroke.command == 'z' || stroke.command == 'y')) {
    const bool again = stroke.command == 'y' || stroke.shift;
    later([this, again] { again ? desk.redo() : desk.undo(); });
  } else if (stroke.key == Key::erase && desk.selected) {
    later([this] { desk.remove_selected(); });
  } else {
    return false;
  }
  return true;
}

void Editor::State::take_dropped(const Input& input) {
  std::vector<std::filesystem::path> files;
  files.reserve(input.dropped.size());
  for (const std::string& name : input.dropped) {
    files.push_back(config::path_of(name));
  }
  const Visitor& visitor = parts.visitor;
  const std::optional<pointers::Ray> ray = ray_under_mouse(input.mouse, visitor);
  const auto hit = ray ? visitor.venue().pick(*ray, visitor.pose().position) : std::nullopt;
  later([this, files, spot = hit ? std::optional(hit->point) : std::nullopt] {
    desk.take_files(files, spot);
  });
}

void Editor::State::take_wheel(Input& input) {
  const std::optional<pointers::Ray> ray = ray_under_mouse(input.mouse, parts.visitor);
  if (ray && sheets()[1] != nullptr && panel.board()->pick(*ray)) {
    wheel += std::exchange(input.mouse.wheel, 0.0F);
    if (const float notches = std::trunc(wheel); notches != 0) {
      wheel -= notches;
      panel.scroll(-3 * static_cast<int>(notches));
    }
  }
}

void Editor::take_input(Input& input) {
  State& state = *state_;
  if (state.parts.in_kiosk) {
    return;
  }
  KeyboardInput& keyboard = input.keyboard;
  std::erase_if(keyboard.strokes, [&state](const Keystroke& stroke) {
    const bool taken = state.take_shortcut(stroke);
    state.command_key = taken ? stroke.key : state.command_key;
    return taken;
  });
  if (state.command_key && keyboard.held.has(*state.command_key)) {
    keyboard.held = {};
  } else {
    state.command_key.reset();
  }
  if (!input.dropped.empty()) {
    state.take_dropped(input);
  }
  if (input.mouse.wheel != 0) {
    state.take_wheel(input);
  }
  if (state.hand.drag() != nullptr) {
    const config::Settings& settings = state.parts.visitor.settings();
    state.snaps = !state.parts.bindings.intent_of(input, settings).held.has(Action::run);
  }
  state.mouse_was_captured = input.mouse.captured;
}

bool Editor::wants_keyboard() const {
  return state_->panel.is_typing() && state_->sheets()[1] != nullptr;
}

void Editor::type(const Keystroke& stroke) {
  State& state = *state_;
  const bool is_function_key = stroke.key >= Key::f1 && stroke.key <= Key::f12;
  if ((stroke.command != 's' && !is_function_key) || !state.take_shortcut(stroke)) {
    state.panel.type(stroke);
  }
}

}  // namespace vitrine::shell
