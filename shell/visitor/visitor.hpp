#pragma once

#include <functional>
#include <memory>

#include "config/pose_store.hpp"
#include "shell/modes/mode.hpp"
#include "shell/state/visit_state.hpp"
#include "shell/tour/tour_party.hpp"
#include "shell/visitor/lens.hpp"

namespace vitrine::shell {

struct VisitorOptions {
  glm::ivec2 size{1280, 720};  // of the picture, until the first input
  /// Opens the store of a scene that remembers the pose. Without it, nothing is remembered.
  std::function<std::unique_ptr<config::PoseStore>(const std::filesystem::path& exhibition,
                                                   std::string_view scene)>
      open_pose_store;
  /// Puts the venue in another scene, for an owner who has more to do then than `Venue::enter`.
  std::function<void(std::string_view scene)> change_scene;
  /// As `Venue::prepare`. Without it, a scene is entered as soon as it is asked for.
  std::function<bool(std::string_view scene)> prepare_scene;
};

/// One person in a venue: their mode and view, their glides, and the focus that those give.
class Visitor final : public TourParty {
 public:
  /// Stands at the start of the venue's scene. Both references must outlive it.
  Visitor(exhibits::Venue& venue, config::Settings& settings, std::unique_ptr<Mode> mode,
          VisitorOptions options = {});

  exhibits::Venue& venue() const { return venue_; }
  const config::Settings& settings() const { return settings_; }
  Mode& mode() const { return *mode_; }
  World world() const {
    return {venue_.area(), settings_,           lens_.fov(size(), sees_figure()),
            handling_,     lens_.shift(size()), framing().magnification};
  }
  glm::ivec2 size() const { return options_.size; }
  render::View flat_view() const { return lens_.view(pose(), size(), sees_figure()); }
  const Framing& framing() const { return lens_.framing(); }
  double zoom() const { return lens_.narrowing(); }
  std::array<render::View, 2> eye_views(const HeadsetInput& headset) const;
  camera::Pose pose() const override { return mode_->pose(); }
  bool gliding() const override { return mode_->gliding(); }
  bool in_headset() const override { return mode_->in_headset(); }
  bool on_foot() const { return mode_->body() != nullptr; }
  int arrivals() const { return arrivals_; }
  bool last_glide_cancelled() const { return cancelled_; }

  // visitor.cpp
  void resize(glm::ivec2 size) { options_.size = size; }
  /// While a pointer holds a control, the camera stays still.
  void set_handling(bool handling) { handling_ = handling; }
  void advance(const Input& input);
  void pinch(Pinch pinch);
  /// Eases the lens towards this. Where no time passes, as after a command, it is there at once.
  void frame(const Framing& wanted, double seconds);
  /// Goes on in `mode` from the same place, with the same focus.
  void switch_mode(std::unique_ptr<Mode> mode);
  ViewState view_state() const;
  /// Returns what no longer fits the scene.
  std::vector<std::string> restore(const ViewState& view);

  // scenes.cpp
  void enter(std::string_view scene) override;
  /// Whether the scene can be entered without holding up a frame. If not, ask again in the next.
  bool prepare(std::string_view scene) const;
  void when_prepared(const std::string& scene, const std::function<void()>& then) override;
  void enter_when_prepared(const std::string& scene);
  bool awaits_scene() const { return awaited_.has_value(); }
  /// Once a frame, before all else. It does what has waited for its scene.
  void follow_awaited_scene();
  /// Stands at the scene's start, or where the last visit ended.
  void open_scene();
  /// The scene has been read again, and the visitor stays in it.
  void refit();
  /// Once a frame. It frees a visitor whom a new reading has walled in.
  void escape_walls();
  void remember_pose(double seconds);

  // travelling.cpp
  void place(const camera::Pose& pose);
  void follow(const exhibits::Request& request);
  void glide(const exhibits::GlideRequest& request) override;
  void glide_home() override;
  /// To a spot on the floor, still facing the same way.
  exhibits::GlideRequest glide_to_spot(glm::dvec2 spot) const;
  /// To the exhibit after (1) or before (-1) the one in focus, going round.
  void glide_to_neighbour(int step);
  /// The same, but from the end of one scene into the next.
  void glide_onward(int step);
  /// Gives the focus to an exhibit that the visitor has arrived at.
  void rest_focus_on(const std::string& exhibit);
  /// Call it after whatever may have ended a glide.
  void count_arrivals();
  /// Once a frame. Walking away from the exhibit in focus clears that.
  void drop_distant_focus();

 private:
  struct AwaitedScene {
    std::string id;
    std::function<void()> then;
  };

  bool sees_figure() const { return venue_.presents_figure() && !in_headset(); }
  /// The id of the plain scene's only figure, if that is all that it holds.
  std::optional<std::string> lone_figure() const;
  double gaze_metres() const;
  void open_pose_store();
  void return_to(const config::RememberedPose& pose);
  void clear_focus();

  exhibits::Venue& venue_;
  config::Settings& settings_;
  VisitorOptions options_;
  std::unique_ptr<Mode> mode_;
  Lens lens_{settings_};
  bool handling_ = false;
  std::unique_ptr<config::PoseStore> pose_store_;
  bool may_be_walled_in_ = false;
  std::optional<AwaitedScene> awaited_;

  std::optional<exhibits::GlideRequest> latest_glide_;
  int arrivals_ = 0;
  bool cancelled_ = false;
  glm::dvec3 focus_target_{0};
  std::optional<glm::dvec3> arrived_at_;  // the eye, once the glide to the focus has ended
};

}  // namespace vitrine::shell
