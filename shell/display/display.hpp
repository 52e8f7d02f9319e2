#pragma once

#include <memory>

#include "shell/display/painter.hpp"
#include "shell/process/options.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

class DropDown;
class Window;
namespace xr {
class Runtime;
}

/// Where input comes from and where frames go. Making one throws std::runtime_error, saying what
/// to do, if its device is missing.
class Display {
 public:
  Display() = default;
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  virtual ~Display() = default;

  /// Runs one frame in which no more than `most_seconds` pass, and returns how many did.
  virtual double run_frame(Visit& visit, double most_seconds) = 0;

  /// Whether frames wait for a device, and so must run even when nothing is asked for.
  virtual bool paced() const { return true; }
  /// Whether the visitor has closed it.
  virtual bool closed() const { return false; }

  /// Shows a sentence for a few seconds, where there is room for one.
  virtual void show_notice(std::string_view /*text*/) {}

  virtual Painter& painter() = 0;
};

/// Tells `r_stats` of the frame just drawn. `shell_ms` is what came before the renderer's own work.
inline void report_frame(Visit& visit, Painter& painter, double frame_ms, double shell_ms) {
  if (visit.settings().on(config::Setting::r_stats)) {
    const render::vulkan::FrameStats& stats = painter.renderer().latest();
    visit.meter().note({frame_ms, shell_ms + stats.cpu_ms + stats.driver_ms, stats.draws,
                        stats.triangles, painter.allowed_error(), painter.scale(), stats.gpu_ms});
  } else {
    visit.meter().forget();
  }
}

std::unique_ptr<Display> open_offscreen_display();
/// What these are lent must outlive them.
std::unique_ptr<Display> open_window_display(Window& window, DropDown& drop_down,
                                             const exhibits::Typesetter& typesetter);
/// `mirror` may be null. Its frames throw xr::HeadsetError once the headset is lost.
std::unique_ptr<Display> open_headset_display(std::unique_ptr<xr::Runtime> runtime, Window* mirror);

}  // namespace vitrine::shell
