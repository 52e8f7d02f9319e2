#include <algorithm>

#include "shell/desktop/window.hpp"
#include "shell/display/display.hpp"
#include "shell/process/stopwatch.hpp"
#include "shell/xr/headset.hpp"
#include "shell/xr/runtime.hpp"

namespace vitrine::shell {
namespace {

class HeadsetDisplay final : public Display {
 public:
  HeadsetDisplay(std::unique_ptr<xr::Runtime> runtime, Window* mirror)
      : runtime_(std::move(runtime)),
        mirror_(mirror),
        painter_(runtime_->device_source(mirror_ ? mirror_->with_surface({})
                                                 : render::vulkan::DeviceSource{})),
        headset_(*runtime_, painter_.renderer()) {
    if (mirror_) {
      mirror_->set_click_captures(false);
      mirror_->show_hand_cursor(false);
    }
  }

  double run_frame(Visit& visit, double most_seconds) override {
    const xr::HeadsetFrame frame = headset_.next_frame();
    const Stopwatch shell;
    exited_ = exited_ || frame.exited;
    Input input = read_mirror(visit);
    input.headset = frame.input;
    input.headset->recentred = frame.recentred;
    // An idle session has no display times, yet a wait must end. A stall must not become a leap.
    constexpr double longest_frame = 0.5;
    input.seconds = std::min(
        {frame.seconds > 0 ? frame.seconds : camera::tick_seconds, longest_frame, most_seconds});
    input.coarsening = painter_.coarsening(visit.settings());
    visit.advance(input);

    for (std::size_t hand = 0; hand < frame.input.controllers.size(); ++hand) {
      if (const float strength = visit.take_pulse(hand); strength > 0) {
        headset_.pulse(hand, strength);
      }
    }
    if (frame.wants_picture) {
      painter_.note_frame(frame.seconds, frame.period);
      painter_.for_motion(visit.settings());
      const std::array<render::View, 2> eyes = visit.eye_views(frame.input);
      Painter::aim(list_, eyes, frame.input.eye_size.y, visit.settings());
      visit.draw(list_);
      const double shell_ms = shell.milliseconds();
      headset_.present(
          list_, eyes, mirror_ && mirror_->visible() ? std::optional(input.size) : std::nullopt,
          painter_.choose_scale(visit.settings(), frame.input.eye_size, /*moving=*/true));
      report_frame(visit, painter_, 1000 * frame.seconds, shell_ms);
    }
    return input.seconds;
  }

  bool closed() const override { return exited_ || (mirror_ && mirror_->closed()); }
  Painter& painter() override { return painter_; }

 private:
  /// The keyboard or a gamepad lets someone at the desk lead the wearer.
  Input read_mirror(Visit& visit) {
    if (!mirror_) {
      return {.size = visit.still_input().size};
    }
    mirror_->set_typing(visit.is_typing());
    Input input = mirror_->poll();
    input.mouse = {};
    input.touches.clear();
    for (const Action action : visit.bindings().intent_of(input, visit.settings()).begun) {
      if (action == Action::fullscreen) {
        mirror_->toggle_fullscreen();
      }
    }
    return input;
  }

  std::unique_ptr<xr::Runtime> runtime_;
  Window* mirror_;
  Painter painter_;
  xr::Headset headset_;
  render::DrawList list_;
  bool exited_ = false;
};

}  // namespace

std::unique_ptr<Display> open_headset_display(std::unique_ptr<xr::Runtime> runtime,
                                              Window* mirror) {
  return std::make_unique<HeadsetDisplay>(std::move(runtime), mirror);
}

}  // namespace vitrine::shell
