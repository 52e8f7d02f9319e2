#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "shell/desktop/window.hpp"
#include "shell/display/display.hpp"
#include "shell/display/graphics_recovery.hpp"
#include "shell/overlay/drop_down.hpp"
#include "shell/process/stopwatch.hpp"

namespace vitrine::shell {

class FirstTracking;
struct HeadsetSearch;

/// Whichever display the visit's mode needs. Each has a renderer of its own, since OpenXR must make
/// a headset's; the window and the console last through them all. While an OpenXR runtime keeps
/// them waiting, the visit goes on in the window.
class Displays final : public Display {
 public:
  /// `options` and `typesetter` must outlive it.
  Displays(const Options& options, Visit& visit, const exhibits::Typesetter& typesetter);
  ~Displays() override;

  /// Also follows the visitor's choice of mode, restores the graphics, and leaves a lost headset.
  double run_frame(Visit& visit, double most_seconds) override;
  bool paced() const override { return current_->paced(); }
  bool closed() const override { return has_left_ || current_->closed(); }
  Painter& painter() override { return current_->painter(); }
  void show_notice(std::string_view text) override;

  /// `name` is one of `mode_names`. Throws CommandError where its device is missing, and the visit
  /// then goes on as it was. It runs frames until the headset answers, or the visitor gives up.
  void switch_mode(Visit& visit, std::string_view name);

  /// Makes the display and its renderer again, as often as may help, and the visit goes on as it
  /// was. Throws std::runtime_error, and may not be used again, if the GPU does not come back.
  void restore_graphics(Visit& visit, render::vulkan::GraphicsError error);

  /// The console that the visitor types into.
  DropDown& drop_down() { return drop_down_; }

 private:
  // displays.cpp
  void close_display();
  void open_window(Visit& visit);
  void open_flat(Visit& visit);
  void start_flat(Visit& visit);
  void start_again(Visit& visit);
  void switch_to_flat(Visit& visit, std::string_view name);
  void follow_editor(Editor& editor);
  void follow_requests(Visit& visit);
  void step_mode(Visit& visit, std::string_view from, int step);
  // headset_entry.cpp
  void launch_in_headset(Visit& visit);
  void demand_headset(Visit& visit);
  void await_search(Visit& visit);
  void follow_search(Visit& visit);
  void remind_of_search();
  void open_headset(std::unique_ptr<xr::Runtime> runtime);
  void enter_headset(Visit& visit);
  void await_wearer(Visit& visit);
  void recover_from_headset(Visit& visit, const std::string& cause);
  void note_lost_headset(const Visit& visit);

  const Options& options_;
  const exhibits::Typesetter& typesetter_;
  DropDown drop_down_;
  std::unique_ptr<Window> window_;  // null when headless, and in a headset with no desktop
  std::unique_ptr<Display> current_;
  std::unique_ptr<HeadsetSearch> search_;
  std::unique_ptr<FirstTracking> first_tracking_;
  GraphicsRecovery recovery_;
  bool has_left_ = false;  // with the editor's leave
  std::string mode_before_headset_ = "fps";
  std::optional<Stopwatch> since_headset_sought_;  // while a kiosk lacks its headset
};

}  // namespace vitrine::shell
