#include <algorithm>
#include <chrono>

#include "shell/desktop/controls.hpp"
#include "shell/desktop/shown_frame.hpp"
#include "shell/desktop/snapshots.hpp"
#include "shell/desktop/window.hpp"
#include "shell/display/display.hpp"
#include "shell/display/motion.hpp"
#include "shell/input/edit_keys.hpp"
#include "shell/overlay/drop_down.hpp"
#include "shell/overlay/hint_line.hpp"
#include "shell/overlay/mark.hpp"
#include "shell/overlay/reticle.hpp"
#include "shell/process/stopwatch.hpp"
#include "shell/process/terminal.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {
namespace {

void type_into(exhibits::Exhibit& exhibit, const Keystroke& stroke) {
  if (!stroke.key) {
    exhibit.on_text(stroke.text);
  } else if (const std::optional<exhibits::EditKey> edit = edit_key_of(*stroke.key)) {
    exhibit.on_key(*edit);
  }
}

bool may_be_typed(Key key) {
  return (key < Key::f1 || key > Key::f12) && !is_pad_button(key);
}

bool drags(const Input& input) {
  const MouseInput& mouse = input.mouse;
  return !input.touches.empty() || ((mouse.left || mouse.right) && mouse.motion != glm::vec2(0));
}

// The console covers the upper half of the window, and its lowest line is the one typed into.
glm::vec2 console_line(const Screen& screen) {
  return {0, screen.size.y / 2 - 16 * screen.scale};
}

class WindowDisplay final : public Display {
 public:
  WindowDisplay(Window& window, DropDown& drop_down, const exhibits::Typesetter& typesetter)
      : typesetter_(typesetter),
        window_(window),
        painter_(window_.with_surface({})),
        drop_down_(drop_down) {}

  double run_frame(Visit& visit, double most_seconds) override {
    on_foot_ = visit.on_foot();
    const bool has_sheet = visit.editor().has_panel() || visit.editor().is_modal();
    window_.set_click_captures(on_foot_ && !drop_down_.open() && !visit.wants_cursor() &&
                               !has_sheet);
    Input input = read_input(visit, most_seconds);
    input.coarsening = motion_.goes_on() ? painter_.coarsening(visit.settings()) : 1;
    const Stopwatch shell;
    visit.advance(input);

    const bool over_something = visit.hovered_target() != pointers::no_target;
    window_.set_typing(
        drop_down_.open() || visit.is_typing() || visit.venue().keyboard_owner() != nullptr,
        drop_down_.open() ? std::optional(console_line(screen(visit))) : std::nullopt);
    window_.show_hand_cursor(over_something && (!on_foot_ || visit.wants_cursor()));
    reticle_.advance(input.seconds, over_something);
    advance_hint(visit, input.seconds);

    if (!window_.visible()) {
      is_shown_ = false;
      since_drawn_.reset();
      Window::await_event(std::chrono::milliseconds(100));
    } else if (!present(visit, input, shell)) {
      Window::await_event(std::chrono::milliseconds(15));
    }
    return input.seconds;
  }

  bool closed() const override { return window_.closed(); }
  void show_notice(std::string_view text) override { hint_.show(std::string(text)); }
  Painter& painter() override { return painter_; }

 private:
  using Clock = std::chrono::steady_clock;

  Input read_input(Visit& visit, double most_seconds) {
    constexpr double longest_frame = 0.5;
    Input input = window_.poll();
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(last_frame_, now);
    input.seconds = std::min({elapsed.count(), longest_frame, most_seconds});

    const bool touched = device_ == Device::touch;  // so the button is showing
    device_ = device_in_use(input, visit.settings(), device_);
    for (Keystroke& stroke : std::exchange(input.keyboard.strokes, {})) {
      visit.notice_use();
      if (!take(stroke, visit)) {
        input.keyboard.strokes.push_back(std::move(stroke));
      }
    }
    if (!input.touches.empty()) {
      help_open_ = false;
    }
    if (drop_down_.open()) {
      drop_down_.scroll(3 * input.mouse.wheel);
      input = {.seconds = input.seconds,
               .size = input.size,
               .mouse = {.interrupted = true},
               .touches_lost = true};
    }
    input.mouse.captured = window_.captured();
    const bool near_corner = input.mouse.position && !input.mouse.captured &&
                             is_in_corner(*input.mouse.position, screen(visit), 3);
    const bool offered = (touched || near_corner) && !help_open_ && !drop_down_.open();
    visit.corner_button().offer(offered ? std::optional(screen(visit)) : std::nullopt);
    return input;
  }

  /// False for a stroke that is the visit's.
  bool take(const Keystroke& stroke, Visit& visit) {
    const bool fresh = stroke.key && !stroke.repeat;
    const Action action =
        fresh ? visit.bindings().action_of(*stroke.key, visit.settings()) : Action::none;
    exhibits::Exhibit* owner = visit.venue().keyboard_owner();
    const bool typing = drop_down_.open() || owner != nullptr || visit.is_typing();
    if (fresh && !visit.is_kiosk() && !(typing && may_be_typed(*stroke.key)) &&
        take_shortcut(action, visit)) {
      return true;
    }
    if (drop_down_.open()) {
      if (action == Action::cancel || (fresh && stroke.key == Key::grave)) {
        toggle_drop_down();
      } else {
        drop_down_.type(stroke);
      }
    } else if (visit.is_typing()) {
      return false;
    } else if (owner != nullptr) {
      // A gamepad cannot type, so any of its buttons leaves the field.
      type_into(*owner, fresh && is_pad_button(*stroke.key) ? Keystroke{Key::escape} : stroke);
    } else if (fresh && stroke.key == Key::grave && !visit.is_kiosk()) {
      toggle_drop_down();
    } else if (action == Action::cancel && help_open_) {
      help_open_ = false;
    } else {
      if (action == Action::cancel) {
        window_.set_captured(false);
      }
      return false;
    }
    return true;
  }

  bool take_shortcut(Action action, Visit& visit) {
    if (action == Action::help) {
      help_open_ = !help_open_;
    } else if (action == Action::fullscreen) {
      window_.toggle_fullscreen();
    } else if (action == Action::screenshot) {
      snapshots_.save(painter_.for_still(visit.settings())
                          .capture(visit.draw_list(), visit.flat_view(), visit.still_input().size),
                      *visit.venue().jobs());
    } else {
      return false;
    }
    return true;
  }

  Situation situation(Visit& visit) const {
    const exhibits::Exhibition& exhibition = visit.venue().exhibition();
    SharedVisit* shared = visit.shared();
    return {.bindings = visit.bindings(),
            .settings = visit.settings(),
            .device = device_,
            .on_foot = on_foot_,
            .captured = window_.captured(),
            .marking = visit.marked().has_value(),
            .prompts = exhibition.prompts,
            .has_tours = !exhibition.tours.empty(),
            .has_languages = exhibition.languages.size() > 1,
            .has_player = visit.venue().playhead() != nullptr,
            .has_steps = visit.venue().takes_media_keys() && visit.venue().playhead() == nullptr,
            .hosts = shared != nullptr && shared->link().is_host(),
            .has_joined =
                shared != nullptr && shared->standing().connected && !shared->standing().presenter};
  }

  Screen screen(Visit& visit) const {
    Screen screen = screen_of(visit.still_input().size, window_.pixels_per_unit());
    screen.scale *= static_cast<float>(visit.settings()[config::Setting::cl_text_size]);
    return screen;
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
    hint_.keep_clear_of(visit.bar().share_of_screen());
    const bool wanted = visit.settings().on(config::Setting::cl_hints) &&
                        !visit.bar().fills_width() && !visit.edits().active();
    if (std::optional<std::string> hint =
            hints_.news(situation(visit), visit.venue().keyboard_owner() != nullptr, wanted)) {
      hint_.show(*std::move(hint));
    }
    if (const std::optional<std::string> outcome = snapshots_.take_outcome()) {
      tell(*outcome);
      hint_.show(*outcome);
    }
  }

  void draw_overlay(Visit& visit, const Screen& screen, render::DrawList& list) {
    if (help_open_) {
      auto wanted =
          std::tuple(screen, list_controls(situation(visit)), visit.venue().exhibition().prompts);
      if (wanted != help_made_for_) {
        help_ = help_sheet(typesetter_, screen, std::get<1>(wanted), std::get<2>(wanted));
        help_made_for_ = std::move(wanted);
      }
      help_.draw(list);
    } else if (drop_down_.open()) {
      drop_down_.draw(typesetter_, screen, list);
    } else {
      if (const auto& marked = visit.marked()) {
        mark_.draw(*marked, visit.flat_view(), screen, list);
      } else if (on_foot_ && device_ != Device::touch &&
                 (!visit.is_kiosk() || device_ != Device::keyboard)) {
        reticle_.draw(screen, visit.aim_on_screen(), list);
      }
      hint_.draw(typesetter_, screen, list);
    }
  }

  /// False if nothing was drawn. A visitor who stands still costs the GPU nothing.
  bool present(Visit& visit, const Input& input, const Stopwatch& shell) {
    const glm::ivec2 size = input.size;
    const config::Settings& settings = visit.settings();
    frame_.view = visit.flat_view();
    Painter::aim(frame_.list, {&frame_.view, 1}, size.y, settings);
    visit.draw(frame_.list);
    frame_.size = size;
    frame_.quality = settings.integer(config::Setting::r_quality);
    frame_.allowed_error = settings[config::Setting::r_lod];
    draw_overlay(visit, screen(visit), frame_.list);
    const bool same = looks_the_same(shown_, frame_);
    const bool still = is_shown_ && !settings.on(config::Setting::r_stats) && same;
    // A film, an animation or a glow under the cursor leaves the view at rest, and so sharp.
    motion_.note_frame(shown_.view != frame_.view || (!same && drags(input)), input.seconds);
    const bool only_paused = motion_.goes_on() && painter_.scale() < 1;
    // A picture that has come to rest is drawn once more, with the detail that motion did without.
    if (still && !window_.damaged() && (!gave_way_ || only_paused)) {
      since_drawn_.reset();
      return false;
    }
    const double shell_ms = shell.milliseconds();
    const float scale = painter_.choose_scale(settings, size, motion_.goes_on() && !still);
    is_shown_ = (still ? painter_.for_still(settings) : painter_.for_motion(settings))
                    .draw_window(frame_.list, frame_.view, size, scale);
    gave_way_ = painter_.gave_way();
    if (since_drawn_ && is_shown_) {
      painter_.note_frame(since_drawn_->milliseconds() / 1000, window_.refresh_period());
      report_frame(visit, painter_, since_drawn_->milliseconds(), shell_ms);
    }
    since_drawn_.emplace();
    std::swap(shown_, frame_);
    frame_.list.world.clear();  // or it would keep meshes that are no longer shown
    return is_shown_;
  }

  const exhibits::Typesetter& typesetter_;
  Window& window_;
  Painter painter_;
  bool on_foot_ = false;
  Clock::time_point last_frame_ = Clock::now();
  ShownFrame frame_;  // both are kept, so that a frame allocates nothing
  ShownFrame shown_;
  bool is_shown_ = false;
  bool gave_way_ = false;                 // what is shown lacks detail
  std::optional<Stopwatch> since_drawn_;  // while frame follows frame
  Motion motion_;
  Snapshots snapshots_;

  Device device_ = Device::keyboard;
  Reticle reticle_;
  Mark mark_;
  HintLine hint_;
  HintWatch hints_;
  bool help_open_ = false;
  Canvas help_;
  std::tuple<Screen, std::vector<Control>, exhibits::Prompts> help_made_for_;
  DropDown& drop_down_;
  bool captured_before_typing_ = false;
};

}  // namespace

std::unique_ptr<Display> open_window_display(Window& window, DropDown& drop_down,
                                             const exhibits::Typesetter& typesetter) {
  return std::make_unique<WindowDisplay>(window, drop_down, typesetter);
}

}  // namespace vitrine::shell
