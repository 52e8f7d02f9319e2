#pragma once

#include "shell/editing/edit_session.hpp"
#include "shell/editor/editor.hpp"
#include "shell/menu/corner_button.hpp"
#include "shell/narration/narrator.hpp"
#include "shell/overlay/frame_meter.hpp"
#include "shell/process/options.hpp"
#include "shell/reader/reader.hpp"
#include "shell/recording/recorder.hpp"
#include "shell/reload/live_exhibition.hpp"
#include "shell/reload/problem_sign.hpp"
#include "shell/visit/equipment.hpp"
#include "shell/visit/key_actions.hpp"
#include "shell/zoom/magnifier.hpp"

namespace vitrine::shell {

class RoomLink;
class SharedVisit;

/// One visitor in one exhibition. It joins the parts, and gives them their turns in a frame. It
/// takes Input and gives a DrawList; sound, threads and folders are handed to it.
class Visit {
 public:
  /// `typesetter` must outlive the visit. Throws UsageError if the exhibition lacks the tour or the
  /// language that `options` name.
  Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
        const Options& options, std::unique_ptr<Mode> mode, const Equipment& equipment,
        const Extensions& extensions);
  /// With this machine's own equipment. It is defined in packaging/compat.
  Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
        const Options& options, std::unique_ptr<Mode> mode, const Extensions& extensions = {});

  // frame.cpp
  /// One frame: the mode moves, its pointers are routed, and the exhibits answer.
  void advance(Input input);
  /// The latest input with nothing happening in it, for a script to add to.
  const Input& still_input() const { return still_; }
  /// Brings the pointers up to date with what a command has changed. No time passes.
  void refresh() { advance(still_); }
  /// Presses and releases the mode's pointer or, given a pixel, a cursor there.
  void click(std::optional<glm::vec2> pixel);
  /// Replaces what is in `list`. A display keeps its list, so that a frame allocates nothing.
  void draw(render::DrawList& list) const;
  /// For a still, which leaves out what lies flat on a window.
  render::DrawList draw_list() const;
  /// For a still without the bar or the menu, in which a plain figure has no controls either.
  void draw_bare(render::DrawList& list);

  // visit.cpp
  /// Where a ray from the eye meets that exhibit. On an enlarged picture, the same spot on its
  /// wall.
  std::optional<glm::vec3> spot_on(const std::string& exhibit, const pointers::Ray& ray);
  /// Blocks until every piece is there, or the program is interrupted. No time passes.
  void finish_loading();
  /// Ends every press, and goes on in `mode` from the same place, with the same focus.
  void switch_mode(std::unique_ptr<Mode> mode);
  /// These two do nothing but in a kiosk. See KioskPolicy.
  void reopen_kiosk();
  void notice_use();
  /// It starts as true. A display turns it off for a GPU that would gain nothing by it.
  void set_compresses_textures(bool compresses) { compresses_textures_ = compresses; }

  // changes.cpp
  VisitState state() const;
  /// Returns what no longer fits the exhibition, which is passed over.
  std::vector<std::string> restore(const VisitState& state);
  /// For a visit with a display. From now on the scenes, readings and dropped pieces that a visitor
  /// asks for are prepared on workers, and come in a later frame.
  void keep_frames_going() { exhibition_.prepare_in_background(); }
  /// Whether one of those has yet to come.
  bool is_changing() const;
  /// Runs frames for as long as the visit `is_changing`.
  using Wait = std::function<void()>;
  /// Reads the files again, and keeps the visitor's place. Throws CommandError if they are broken.
  void reload(const Wait& wait = {});
  /// A headless visit watches no files, but can be asked to look at them.
  void reload_if_saved();
  /// As a reload does. Throws CommandError if the exhibition has no such language.
  void switch_language(std::string_view tag, const Wait& wait = {});
  /// The same, but read on a worker where frames must not wait.
  void ask_for_language(const std::string& tag);

  // sharing.cpp
  /// Hosts or joins a shared visit. Call it once, before the first frame.
  void share(std::unique_ptr<RoomLink> link, const exhibits::Typesetter& typesetter,
             const Options& options);
  /// Null for one who visits alone.
  SharedVisit* shared() { return shared_.get(); }
  /// The visitor has moved or worked something, and so follows no presenter.
  void break_off();

  // The parts.
  config::Settings& settings() { return settings_; }
  Bindings& bindings() { return bindings_; }
  LiveExhibition& live_exhibition() { return exhibition_; }
  exhibits::Venue& venue() { return exhibition_.venue(); }
  Visitor& visitor() { return visitor_; }
  EditSession& edits() { return edits_; }
  const EditSession& edits() const { return edits_; }
  Editor& editor() { return editor_; }
  Guide& guide() { return guide_; }
  Menu& menu() { return menu_; }
  Bar& bar() { return bar_; }
  Reader& reader() { return reader_; }
  CornerButton& corner_button() { return corner_button_; }
  FrameMeter& meter() { return meter_; }
  /// While there is one, it follows every first-person frame.
  std::optional<Recorder>& recorder() { return recorder_; }

  // Short ways to the parts' own methods, which are described there.
  bool loaded() const { return exhibition_.loaded(); }
  const Mode& mode() const { return visitor_.mode(); }
  camera::FirstPersonRig* walker() { return visitor_.mode().walker(); }
  float take_pulse(std::size_t hand) { return visitor_.mode().take_pulse(hand); }
  bool in_headset() const { return visitor_.in_headset(); }
  bool on_foot() const { return visitor_.on_foot(); }
  render::View flat_view() const { return visitor_.flat_view(); }
  std::array<render::View, 2> eye_views(const HeadsetInput& headset) const {
    return visitor_.eye_views(headset);
  }
  void enter(std::string_view scene) { visitor_.enter(scene); }
  void place(const camera::Pose& pose) { visitor_.place(pose); }
  void glide(const exhibits::GlideRequest& request) { visitor_.glide(request); }
  void glide_home() { visitor_.glide_home(); }
  void glide_to_neighbour(int step) { visitor_.glide_to_neighbour(step); }
  int arrivals() const { return visitor_.arrivals(); }
  bool last_glide_cancelled() const { return visitor_.last_glide_cancelled(); }
  void go_on(int step) { bar_.go_on(step); }
  int take_mode_step() { return keys_.take_mode_step(); }
  bool is_kiosk() const { return kiosk_ != nullptr; }
  const Attendance* attendance() const { return kiosk_ ? &kiosk_->attendance() : nullptr; }
  /// Whether a layer wants typed text.
  bool is_typing() const { return layers_.typist() != nullptr; }
  bool wants_cursor() const { return pointing_.wants_cursor(); }
  const std::optional<exhibits::ControlPlace>& marked() const {
    return pointing_.stepper().marked();
  }
  pointers::TargetId hovered_target() const { return pointing_.hovered_target(); }
  std::optional<std::string> hovered_exhibit() const {
    return exhibition_.venue().exhibit_at(hovered_target());
  }
  glm::vec2 aim_on_screen() const { return pointing_.aim_on_screen(); }
  std::optional<std::string> narration() const { return narrator_.speaking(); }

 private:
  VisitorOptions visitor_options(const Options& options, const Equipment& equipment);
  std::unique_ptr<KioskPolicy> make_kiosk(const Options& options);
  void follow(const Pointing::News& news);
  void face_viewer(bool bare = false);
  void update_layers(double seconds);
  void update_exhibition(double seconds);
  void adopt(exhibits::Revision revision);
  void take_changes();
  void read_or_throw(const std::optional<std::string>& language, const Wait& wait);

  config::Settings settings_;
  Bindings bindings_;
  LiveExhibition exhibition_;
  Visitor visitor_;
  EditSession edits_;
  audio::Narrator narrator_;
  Guide guide_;
  Menu menu_;
  std::unique_ptr<KioskPolicy> kiosk_;
  SceneLayer scene_layer_{visitor_};
  Reader reader_;
  Magnifier magnifier_{visitor_};
  Bar bar_;
  Editor editor_;
  CornerButton corner_button_{menu_};
  ProblemSign problem_sign_;
  LayerStack layers_{{&scene_layer_, &magnifier_, &editor_.hand(), &reader_, &bar_, &editor_,
                      &menu_, &problem_sign_, &corner_button_}};
  Pointing pointing_;
  KeyActions keys_;
  bool compresses_textures_ = true;
  FrameMeter meter_;
  std::optional<Recorder> recorder_;
  Input still_;
  std::string reading_failure_;  // the first error of the latest reading
  std::shared_ptr<SharedVisit> shared_;
};

}  // namespace vitrine::shell
