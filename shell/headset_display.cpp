#include <algorithm>
#include <chrono>

#include "shell/desktop/window.hpp"
#include "shell/display.hpp"
#include "shell/terminal.hpp"
#include "shell/xr/headset.hpp"
#include "shell/xr/runtime.hpp"

namespace vitrine::shell {
namespace {

std::unique_ptr<Window> open_mirror(const Options& options, const std::string& title) {
  if (options.headless) {
    return nullptr;
  }
  try {
    return std::make_unique<Window>(title, options.size, options.fullscreen);
  } catch (const std::runtime_error&) {
    tell("vitrine: no window can be opened, so the headset has no mirror");
    return nullptr;
  }
}

class HeadsetDisplay final : public Display {
 public:
  HeadsetDisplay(const Options& options, const std::string& title)
      : mirror_(open_mirror(options, title)),
        renderer_(runtime_.device_source(mirror_ ? mirror_->with_surface({})
                                                 : render::vulkan::DeviceSource{})),
        headset_(runtime_, renderer_) {}

  double run_frame(Visit& visit, double most_seconds) override {
    const xr::HeadsetFrame frame = headset_.next_frame();
    exited_ = exited_ || frame.exited;
    Input input = read_mirror(visit.still_input().size);
    input.headset = frame.input;
    input.headset->recentred = frame.recentred;
    // An idle session has no display times, yet a wait must end.
    input.seconds =
        std::min(frame.seconds > 0 ? frame.seconds : camera::tick_seconds, most_seconds);
    visit.advance(input);

    for (std::size_t hand = 0; hand < frame.input.controllers.size(); ++hand) {
      if (const float strength = visit.take_pulse(hand); strength > 0) {
        headset_.pulse(hand, strength);
      }
    }
    if (frame.wants_picture) {
      configure(renderer_, visit.settings());
      headset_.present(visit.draw_list(), visit.eye_views(frame.input),
                       mirror_ && mirror_->visible() ? std::optional(input.size) : std::nullopt);
    }
    return input.seconds;
  }

  bool closed() const override { return exited_ || (mirror_ && mirror_->closed()); }
  render::vulkan::Renderer& renderer() override { return renderer_; }

 private:
  /// The keyboard lets someone at the desk lead the wearer.
  Input read_mirror(glm::ivec2 size_without) {
    if (!mirror_) {
      return {.size = size_without};
    }
    Input input = mirror_->poll();
    input.mouse = {};
    for (const Keystroke& stroke : input.keyboard.strokes) {
      if (stroke.key == Key::f11 && !stroke.repeat) {
        mirror_->toggle_fullscreen();
      }
    }
    return input;
  }

  xr::Runtime runtime_;
  std::unique_ptr<Window> mirror_;
  render::vulkan::Renderer renderer_;
  xr::Headset headset_;
  bool exited_ = false;
};

bool is_worn(const Input& input) {
  return input.headset && input.headset->focused && input.headset->head;
}

}  // namespace

std::unique_ptr<Display> open_headset_display(const Options& options, Visit& visit) {
  auto display = std::make_unique<HeadsetDisplay>(options, visit.venue().exhibition().title);
  // A script should start with a tracked head and working controllers, if they are to be had.
  const bool scripted = !options.scripts.empty() || options.reads_standard_input;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  while (scripted && !is_worn(visit.still_input()) && !display->closed() && !interrupted() &&
         std::chrono::steady_clock::now() < deadline) {
    display->run_frame(visit, 0);
  }
  return display;
}

}  // namespace vitrine::shell
