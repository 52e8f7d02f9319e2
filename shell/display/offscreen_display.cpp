#include <utility>

#include "shell/display/display.hpp"

namespace vitrine::shell {
namespace {

/// Frames are single ticks that draw nothing. Only the commands that need a picture draw one.
class OffscreenDisplay final : public Display {
 public:
  double run_frame(Visit& visit, double most_seconds) override {
    if (!std::exchange(has_run_, true)) {
      painter_.for_still(visit.settings());  // a missing GPU is told of at once
    }
    Input input = visit.still_input();
    input.seconds = most_seconds > 0 ? camera::tick_seconds : 0;
    visit.advance(input);
    return input.seconds;
  }

  bool paced() const override { return false; }
  Painter& painter() override { return painter_; }

 private:
  Painter painter_;
  bool has_run_ = false;
};

}  // namespace

std::unique_ptr<Display> open_offscreen_display() {
  return std::make_unique<OffscreenDisplay>();
}

}  // namespace vitrine::shell
