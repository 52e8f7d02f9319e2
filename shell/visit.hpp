#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "config/pose_store.hpp"
#include "pointers/touch_pointer.hpp"
#include "render/view.hpp"
#include "shell/audio/narrator.hpp"
#include "shell/console/recorder.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/controls/stepper.hpp"
#include "shell/loading_report.hpp"
#include "shell/menu/menu.hpp"
#include "shell/modes/mode.hpp"
#include "shell/options.hpp"
#include "shell/reload/problem_sign.hpp"
#include "shell/reload/reloader.hpp"

namespace vitrine::shell {

/// One visitor in one exhibition. It takes Input and gives a DrawList, and knows of no device.
class Visit {
 public:
  /// `typesetter` must outlive the visit.
  Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
        const Options& options, std::unique_ptr<Mode> mode);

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
  /// Presses and releases the mode's pointer or, given a pixel, a cursor there.
  void click(std::optional<glm::vec2> pixel);

  exhibits::Venue& venue() { return venue_; }
  config::Settings& settings() { return settings_; }
  Menu& menu() { return menu_; }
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
  World world() const;
  void open_scene();
  void open_pose_store();
  double gaze_metres();
  void return_to(const config::RememberedPose& pose);
  void ease_zoom(const Input& input);
  void route(const std::vector<pointers::Pointer*>& pointers);
  void update_menu(const Input& input);
  void follow(const exhibits::Request& request);
  void count_arrivals();
  void clear_focus();
  bool has_left_focus() const;
  void let_go_of_scene();
  void follow_saves();
  void adopt(exhibits::Revision revision);
  void place_problem_sign();

  void adopt_preferences();
  void follow_intent(Input& input);
  void begin(Action action, const Intent& intent);
  std::vector<exhibits::ControlPlace> controls() const;
  void bring_mark_into_view();
  std::vector<pointers::Pointer*> all_pointers();
  void aim_own_pointers(const Input& input);
  std::optional<camera::Viewpoint> handle_finger(const pointers::PointerEvent& event);
  void follow_pinch();

  config::Settings settings_;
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
  std::optional<Recorder> recorder_;
  Input still_;
  Bindings bindings_;
  // These two serve in every mode, and have ids above any mode's own.
  pointers::TouchPointer fingers_{10};
  Stepper stepper_{11};
  bool stepping_in_menu_ = false;  // a key or a button opened it, so it always has a mark
  std::optional<glm::vec2> pinch_centre_;
  double magnification_ = 1;  // by a pinch
  double zoom_ = 0;           // from 0 to 1
  int mode_step_ = 0;
  std::optional<exhibits::GlideRequest> latest_glide_;
  int arrivals_ = 0;
  bool cancelled_ = false;
  glm::dvec3 focus_target_{0};
  std::optional<glm::dvec3> arrived_at_;  // the eye, once the glide to the focus has ended
};

}  // namespace vitrine::shell
