#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/modes/mode.hpp"
#include "shell/narration/narration_cue.hpp"

namespace vitrine::web {

/// What movement needs to know of a scene.
struct Ground {
  camera::WalkableArea area;
  exhibits::Opening opening;
  config::Settings settings;
  std::vector<exhibits::Narration> narrations;
};

/// A browser's visitor: their mode, their glides, and the focus that those give. It is to a
/// manifest's scene what shell::Visitor is to a Venue.
class Walker {
 public:
  /// Stands at the scene's start.
  void enter(Ground ground);
  /// The scene has been laid out again, and the eye stays where it is.
  void refit(Ground ground);
  /// Goes on from the same place, where the eye looked at something `gaze_metres` away.
  void switch_mode(std::string_view name, double gaze_metres);
  void advance(const shell::Input& input);

  void place(const camera::Pose& pose);
  /// Turns a headset's wearer to the left, where they stand.
  void turn(double radians);
  void glide(const exhibits::GlideRequest& request);
  void glide_home();
  /// Gives the focus without a glide.
  void rest_focus_on(const exhibits::GlideRequest& request);
  void clear_focus();
  /// As the console's `sim replay`. It returns the number of ticks.
  int replay(std::string_view text);

  /// Vertical, in radians, and whether a pointer holds a control.
  void set_view(double fov, bool handling);
  shell::Mode& mode() const { return *mode_; }
  config::Settings& settings() { return settings_; }
  const std::optional<std::string>& focus() const { return focus_; }
  const exhibits::GlideRequest& latest_glide() const { return latest_glide_; }
  int arrivals() const { return arrivals_; }
  bool last_glide_cancelled() const { return cancelled_; }
  /// What has become of the narration since the last call.
  shell::audio::NarrationCue::Change take_cue() { return std::exchange(cued_, {}); }

 private:
  shell::World world() const { return {ground_.area, settings_, fov_, handling_}; }
  void count_arrivals();

  Ground ground_;
  config::Settings settings_;
  std::unique_ptr<shell::Mode> mode_ = shell::make_orbit_mode();
  double fov_ = 1;
  bool handling_ = false;

  exhibits::GlideRequest latest_glide_;
  std::optional<std::string> focus_;
  std::optional<glm::dvec3> arrived_at_;  // the eye, once the glide to the focus has ended
  int arrivals_ = 0;
  bool cancelled_ = false;
  shell::audio::NarrationCue cue_;
  shell::audio::NarrationCue::Change cued_;
};

}  // namespace vitrine::web
