#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "config/pose_store.hpp"
#include "pointers/cursor_pointer.hpp"
#include "pointers/touch_pointer.hpp"
#include "render/view.hpp"
#include "shell/audio/narrator.hpp"
#include "shell/bar/bar.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/controls/stepper.hpp"
#include "shell/input/extensions.hpp"
#include "shell/kiosk/kiosk.hpp"
#include "shell/menu/menu.hpp"
#include "shell/modes/mode.hpp"
#include "shell/overlay/frame_meter.hpp"
#include "shell/process/options.hpp"
#include "shell/recording/recorder.hpp"
#include "shell/reload/problem_sign.hpp"
#include "shell/reload/reloader.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visit/lens.hpp"
#include "shell/visit/loading_report.hpp"

namespace vitrine::shell {

/// One visitor in one exhibition. It takes Input and gives a DrawList, and knows of no device.
/// Each of its jobs has a file in shell/visit/.
class Visit {
 public:
  /// `typesetter` must outlive the visit. Throws UsageError if the exhibition lacks the tour or the
  /// language that `options` name.
  Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
        const Options& options, std::unique_ptr<Mode> mode, const Extensions& extensions = {});

  /// One frame: the mode moves, its pointers are routed, and the exhibits answer.
  void advance(Input input);
  /// The latest input with nothing happening in it, for a script to add to.
  const Input& still_input() const { return still_; }
  /// Brings the pointers up to date with what a command has changed. No time passes.
  void refresh() { advance(still_); }

  bool loaded() const;
  /// Blocks until every piece is there, or the program is interrupted. No time passes.
  void finish_loading();

  /// Reads the files again, and keeps the visitor's place. Throws CommandError if they are broken.
  void reload();
  /// A headless visit watches no files, but can be asked to look at them.
  void reload_if_saved();
  /// As a reload does. Throws CommandError if the exhibition has no such language.
  void switch_language(std::string_view tag);
  /// The same, but read on a worker where frames must not wait.
  void ask_for_language(const std::string& tag);

  /// Replaces what is in `list`. A display keeps its list, so that a frame allocates nothing.
  void draw(render::DrawList& list) const;
  render::DrawList draw_list() const;
  /// For a window or a screenshot.
  render::View flat_view() const;
  std::array<render::View, 2> eye_views(const HeadsetInput& headset) const;

  /// Ends every press, and goes on in `mode` from the same place, with the same focus.
  void switch_mode(std::unique_ptr<Mode> mode);
  /// 1 or -1 if the visitor has asked for the next or the previous mode since the last call, or 0.
  int take_mode_step() { return std::exchange(mode_step_, 0); }

  void enter(std::string_view scene);
  void place(const camera::Pose& pose);
  /// A request that names no exhibit clears the focus.
  void glide(const exhibits::GlideRequest& request);
  void glide_home();
  /// To the exhibit after (1) or before (-1) the one in focus, going round.
  void glide_to_neighbour(int step);
  /// To the next (1) or the previous (-1) step of a tour, or else exhibit of any scene.
  void go_on(int step);
  /// Presses and releases the mode's pointer or, given a pixel, a cursor there.
  void click(std::optional<glm::vec2> pixel);

  exhibits::Venue& venue() { return venue_; }
  config::Settings& settings() { return settings_; }
  Menu& menu() { return menu_; }
  FrameMeter& meter() { return meter_; }
  Bar& bar() { return bar_; }
  Guide& guide() { return guide_; }
  bool is_kiosk() const { return kiosk_.has_value(); }
  /// Null but in a kiosk.
  const Attendance* attendance() const { return kiosk_ ? &kiosk_->attendance : nullptr; }
  /// Puts a kiosk as it was at the start, whoever is there.
  void reopen_kiosk();
  /// Tells a kiosk that somebody is there, as any input does.
  void notice_use();
  bool in_headset() const { return mode_->in_headset(); }
  /// Whether a free mouse serves as a cursor in first person, so that a click must not capture it.
  bool wants_cursor() const { return is_kiosk() || cursor_.ray(); }
  const Mode& mode() const { return *mode_; }
  camera::FirstPersonRig* walker() { return mode_->walker(); }
  /// While there is one, it follows every first-person frame.
  std::optional<Recorder>& recorder() { return recorder_; }
  bool on_foot() const { return mode_->body() != nullptr; }
  Bindings& bindings() { return bindings_; }
  /// The control that keys or a gamepad have stepped to.
  const std::optional<exhibits::ControlPlace>& marked() const { return stepper_.marked(); }
  /// What any pointer has lit, and the exhibit that it is part of.
  pointers::TargetId hovered_target() const;
  std::optional<std::string> hovered_exhibit() const;
  /// Where the mode's first pointer points, in pixels from the middle of the flat view, +Y down.
  glm::vec2 aim_on_screen() const;
  float take_pulse(std::size_t hand) { return mode_->take_pulse(hand); }
  std::optional<std::string> narration() const { return narrator_.speaking(); }
  int arrivals() const { return arrivals_; }
  bool last_glide_cancelled() const { return cancelled_; }

 private:
  // visit.cpp
  World world() const;
  void provide_for_pieces();
  // scenes.cpp
  void open_scene();
  void open_pose_store();
  void return_to(const config::RememberedPose& pose);
  // travelling.cpp
  void follow(const exhibits::Request& request);
  void count_arrivals();
  void clear_focus();
  bool has_left_focus() const;
  // keys.cpp
  void follow_intent(Input& input);
  void turn_pages(KeyboardInput& keyboard);
  void begin(Action action, const Intent& intent);
  void cancel();
  void work_tour();
  void step_language();
  std::vector<exhibits::ControlPlace> controls() const;
  void bring_mark_into_view();
  // pointing.cpp
  void list_pointers();
  void aim_own_pointers(const Input& input);
  void aim_cursor(const MouseInput& mouse);
  std::optional<exhibits::Request> deliver(const pointers::PointerEvent& event);
  void route(std::span<pointers::Pointer* const> pointers);
  void let_go_of_scene();
  // fingers.cpp
  std::optional<camera::Viewpoint> handle_finger(const pointers::PointerEvent& event);
  void follow_pinch();
  // boards.cpp
  void update_boards(const Input& input);
  void place_problem_sign();
  // switching.cpp
  double gaze_metres();
  // reloading.cpp
  void follow_saves();
  void adopt(exhibits::Revision revision);
  void adopt_or_throw(exhibits::Revision revision);
  void refit_visitor();
  // unattended.cpp
  void watch_attendance(const Input& input);
  void start_afresh();

  config::Settings settings_;
  Bindings bindings_;
  Lens lens_{settings_};
  bool watches_files_;
  Reloader reloader_;  // before the venue, so that a save while that is built is seen
  exhibits::FileStates shown_files_ = reloader_.files_read();
  ProblemSign problem_sign_;
  bool may_be_walled_in_ = false;
  LoadingReport loading_;
  exhibits::Venue venue_;
  Menu menu_;
  std::unique_ptr<Mode> mode_;
  pointers::Router router_;
  std::set<pointers::PointerId> handling_;  // the pointers that hold a control
  std::optional<config::PoseStore> pose_store_;
  audio::Narrator narrator_;
  Guide guide_;
  Bar bar_;
  FrameMeter meter_;
  std::optional<Kiosk> kiosk_;
  std::optional<Recorder> recorder_;
  Input still_;
  // These serve in every mode, and have ids above any mode's own.
  pointers::TouchPointer fingers_{10};
  Stepper stepper_{11};
  pointers::CursorPointer cursor_{12};  // a free mouse in first person
  glm::vec2 cursor_motion_{0};
  std::optional<glm::vec2> cursor_at_;
  bool mouse_was_captured_ = false;
  static constexpr pointers::PointerId first_device_id = 20;
  std::vector<std::unique_ptr<DevicePointer>> devices_;
  std::vector<pointers::Pointer*> pointers_;  // the mode's, and then those above
  bool stepping_in_menu_ = false;  // a key or a button opened it, so it always has a mark
  std::optional<glm::vec2> pinch_centre_;
  int mode_step_ = 0;
  std::optional<exhibits::GlideRequest> latest_glide_;
  int arrivals_ = 0;
  bool cancelled_ = false;
  glm::dvec3 focus_target_{0};
  std::optional<glm::dvec3> arrived_at_;  // the eye, once the glide to the focus has ended
};

}  // namespace vitrine::shell
