#include <algorithm>
#include <chrono>

#include "shell/console/command.hpp"
#include "shell/desktop/controls.hpp"
#include "shell/desktop/shown_frame.hpp"
#include "shell/desktop/snapshots.hpp"
#include "shell/desktop/window.hpp"
#include "shell/display.hpp"
#include "shell/overlay/drop_down.hpp"
#include "shell/overlay/hint_line.hpp"
#include "shell/overlay/reticle.hpp"
#include "shell/terminal.hpp"

namespace vitrine::shell {
namespace {

void type_into(exhibits::Exhibit& exhibit, const Keystroke& stroke) {
  using exhibits::EditKey;
  constexpr auto edit_keys = std::to_array<std::pair<Key, EditKey>>({
      {Key::left, EditKey::left},
      {Key::right, EditKey::right},
      {Key::home, EditKey::home},
      {Key::end, EditKey::end},
      {Key::backspace, EditKey::backspace},
      {Key::erase, EditKey::erase},
      {Key::enter, EditKey::enter},
      {Key::escape, EditKey::escape},
  });
  if (!stroke.key) {
    exhibit.on_text(stroke.text);
  }
  for (const auto& [key, edit] : edit_keys) {
    if (stroke.key == key) {
      exhibit.on_key(edit);
    }
  }
}

class WindowDisplay final : public Display {
 public:
  WindowDisplay(Window& window, DropDown& drop_down, const exhibits::Typesetter& typesetter)
      : typesetter_(typesetter),
        window_(window),
        renderer_(window_.with_surface({})),
        drop_down_(drop_down) {}

  double run_frame(Visit& visit, double most_seconds) override {
    on_foot_ = visit.on_foot();
    window_.set_click_captures(on_foot_ && !drop_down_.open());
    const Input input = read_input(visit, most_seconds);
    visit.advance(input);

    const bool over_something = visit.hovered_target() != pointers::no_target;
    window_.set_typing(drop_down_.open() || visit.venue().keyboard_owner() != nullptr);
    window_.show_hand_cursor(over_something && !on_foot_);
    reticle_.advance(input.seconds, over_something);
    advance_hint(visit, input.seconds);

    if (!window_.visible()) {
      shown_.reset();
      Window::await_event(std::chrono::milliseconds(100));
    } else if (!present(visit, input.size)) {
      Window::await_event(std::chrono::milliseconds(15));
    }
    return input.seconds;
  }

  bool closed() const override { return window_.closed(); }
  void show_notice(std::string_view text) override { hint_.show(std::string(text)); }
  render::vulkan::Renderer& renderer() override { return renderer_; }

 private:
  using Clock = std::chrono::steady_clock;

  Input read_input(Visit& visit, double most_seconds) {
    constexpr double longest_frame = 0.5;
    Input input = window_.poll();
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(last_frame_, now);
    input.seconds = std::min({elapsed.count(), longest_frame, most_seconds});

    for (const Keystroke& stroke : input.keyboard.strokes) {
      take(stroke, visit);
    }
    if (drop_down_.open()) {
      drop_down_.scroll(3 * input.mouse.wheel);
      input.keyboard = {};
      input.mouse = {.interrupted = true};
    }
    input.mouse.captured = window_.captured();
    return input;
  }

  void take(const Keystroke& stroke, Visit& visit) {
    if (stroke.key && !stroke.repeat && take_shortcut(*stroke.key, visit)) {
      return;
    }
    if (drop_down_.open()) {
      drop_down_.type(stroke, [&](std::string_view typed) { return next_words(visit, typed); });
    } else if (exhibits::Exhibit* owner = visit.venue().keyboard_owner()) {
      type_into(*owner, stroke);
    } else if (stroke.key == Key::escape && !stroke.repeat) {
      if (!std::exchange(help_open_, false)) {
        window_.set_captured(false);
      }
    } else if (stroke.key == Key::home && !stroke.repeat) {
      visit.glide_home();
    }
  }

  bool take_shortcut(Key key, Visit& visit) {
    if (key == Key::f1) {
      help_open_ = !help_open_;
    } else if (key == Key::f11) {
      window_.toggle_fullscreen();
    } else if (key == Key::f12) {
      snapshots_.save(
          renderer_.capture(visit.draw_list(), visit.flat_view(), visit.still_input().size));
    } else if ((key == Key::grave && visit.venue().keyboard_owner() == nullptr) ||
               ((key == Key::grave || key == Key::escape) && drop_down_.open())) {
      toggle_drop_down();
    } else {
      return false;
    }
    return true;
  }

  void toggle_drop_down() {
    const bool opening = !drop_down_.open();
    drop_down_.set_open(opening);
    const bool was_captured = std::exchange(captured_before_typing_, window_.captured());
    window_.set_click_captures(on_foot_ && !opening);
    window_.set_captured(was_captured && on_foot_ && !opening);
    help_open_ = false;
  }

  void advance_hint(Visit& visit, double seconds) {
    hint_.advance(seconds);
    std::string hint = controls_hint(on_foot_, window_.captured());
    if (visit.venue().keyboard_owner() != nullptr) {
      hint = "Type a formula  ·  Enter to finish  ·  Esc to leave";
    }
    if (!visit.settings().on(config::Setting::cl_hints)) {
      hint.clear();
    }
    if (hint != last_hint_) {
      last_hint_ = hint;
      hint_.show(std::move(hint));
    }
    if (const std::optional<std::string> outcome = snapshots_.take_outcome()) {
      tell(*outcome);
      hint_.show(*outcome);
    }
  }

  void draw_overlay(Visit& visit, const Screen& screen, render::DrawList& list) {
    if (help_open_) {
      auto wanted = std::pair(screen, list_controls(on_foot_, visit.settings()));
      if (wanted != help_made_for_) {
        help_ = help_sheet(typesetter_, screen, wanted.second);
        help_made_for_ = std::move(wanted);
      }
      help_.draw(list);
    } else if (drop_down_.open()) {
      drop_down_.draw(typesetter_, screen, list);
    } else {
      if (on_foot_) {
        reticle_.draw(screen, visit.aim_on_screen(), list);
      }
      hint_.draw(typesetter_, screen, list);
    }
  }

  /// False if nothing was drawn. A visitor who stands still costs the GPU nothing.
  bool present(Visit& visit, glm::ivec2 size) {
    ShownFrame frame{visit.draw_list(), visit.flat_view(), size,
                     visit.settings().integer(config::Setting::r_quality)};
    draw_overlay(visit, screen_of(size, window_.pixels_per_unit()), frame.list);
    if (shown_ && !window_.damaged() && looks_the_same(*shown_, frame)) {
      return false;
    }
    shown_.reset();
    configure(renderer_, visit.settings());
    if (renderer_.draw_window(frame.list, frame.view, size)) {
      shown_ = std::move(frame);
    }
    return shown_.has_value();
  }

  const exhibits::Typesetter& typesetter_;
  Window& window_;
  render::vulkan::Renderer renderer_;
  bool on_foot_ = false;
  Clock::time_point last_frame_ = Clock::now();
  std::optional<ShownFrame> shown_;
  Snapshots snapshots_;

  Reticle reticle_;
  HintLine hint_;
  std::string last_hint_;
  bool help_open_ = false;
  Sheet help_;
  std::pair<Screen, std::vector<Control>> help_made_for_;
  DropDown& drop_down_;
  bool captured_before_typing_ = false;
};

}  // namespace

std::unique_ptr<Display> open_window_display(Window& window, DropDown& drop_down,
                                             const exhibits::Typesetter& typesetter) {
  return std::make_unique<WindowDisplay>(window, drop_down, typesetter);
}

}  // namespace vitrine::shell
