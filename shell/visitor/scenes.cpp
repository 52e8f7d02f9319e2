// How a visitor enters a scene, and where in it they stand.
#include "camera/moves/ground.hpp"
#include "shell/reload/rescue.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

using config::Setting;

void Visitor::enter(std::string_view scene) {
  options_.change_scene ? options_.change_scene(scene) : venue_.enter(scene);
  awaited_.reset();
  lens_.unpinch();
  open_scene();
}

bool Visitor::prepare(std::string_view scene) const {
  return !options_.prepare_scene || options_.prepare_scene(scene);
}

void Visitor::when_prepared(const std::string& scene, const std::function<void()>& then) {
  if (prepare(scene)) {
    awaited_.reset();
    then();
  } else {
    awaited_ = {scene, then};
  }
}

void Visitor::enter_when_prepared(const std::string& scene) {
  when_prepared(scene, [this, scene] { enter(scene); });
}

void Visitor::follow_awaited_scene() {
  const std::optional<AwaitedScene> awaited = std::exchange(awaited_, std::nullopt);
  if (awaited && venue_.exhibition().find_scene(awaited->id) != nullptr) {  // a reload may take it
    when_prepared(awaited->id, awaited->then);
  }
}

void Visitor::open_scene() {
  const exhibits::SceneSpec& scene = venue_.scene();
  settings_.adopt_exhibition(scene.settings);
  mode_->open(venue_.opening(), world());
  open_pose_store();
  if (pose_store_ && pose_store_->recalled()) {
    return_to(*pose_store_->recalled());
  }
  clear_focus();
  count_arrivals();
  if (const std::optional<std::string> figure = lone_figure()) {
    rest_focus_on(*figure);
  }
}

std::optional<std::string> Visitor::lone_figure() const {
  const std::vector<exhibits::ExhibitSpec>& all = venue_.scene().exhibits;
  return all.size() == 1 && venue_.presents_figure() ? std::optional(all.front().id) : std::nullopt;
}

void Visitor::open_pose_store() {
  pose_store_.reset();
  if (const exhibits::SceneSpec& scene = venue_.scene();
      scene.remember && options_.open_pose_store) {
    // An orbiting eye goes where no visitor can stand, so it is remembered apart.
    pose_store_ =
        options_.open_pose_store(venue_.exhibition().path, scene.id + (on_foot() ? "" : "/orbit"));
  }
}

void Visitor::remember_pose(double seconds) {
  if (pose_store_) {
    const camera::Pose eye = pose();
    pose_store_->update({eye.position.x, eye.position.z, eye.yaw}, seconds);
  }
}

void Visitor::return_to(const config::RememberedPose& pose) {
  glm::dvec2 spot(pose.x, pose.z);
  if (on_foot()) {
    // The furniture may have moved since.
    spot = camera::on_floor(camera::standing_place(venue_.area(), spot, settings_));
  } else if (const double away = glm::distance(spot, camera::on_floor(mode_->pose().position));
             away < 1e-6 || away > 2 * venue_.opening().greatest_orbit_distance) {
    return;  // the opening view is better, and knows its height
  }
  mode_->place({camera::at_height(spot, settings_[Setting::sv_eye_height]), pose.yaw}, world());
}

void Visitor::refit() {
  settings_.adopt_exhibition(venue_.scene().settings);
  mode_->refit(venue_.opening());
  if (venue_.scene().remember != (pose_store_ != nullptr)) {
    open_pose_store();
  }
  if (venue_.focus()) {
    focus_target_ = venue_.glide_to(*venue_.focus()).viewpoint.target;
  } else {
    clear_focus();
  }
  // A glide that is under way was routed through the old room.
  if (gliding() && latest_glide_) {
    glide(venue_.focus() ? venue_.glide_to(*venue_.focus())
                         : exhibits::GlideRequest{.viewpoint = latest_glide_->viewpoint,
                                                  .raised_eye = latest_glide_->raised_eye});
  }
  may_be_walled_in_ = true;
}

void Visitor::escape_walls() {
  if (!gliding() && std::exchange(may_be_walled_in_, false) && on_foot()) {
    if (const auto spot = rescue_spot(venue_.area(), mode_->body()->feet, settings_)) {
      camera::Pose eye = pose();
      eye.position = camera::at_height(*spot, settings_[Setting::sv_eye_height]);
      place(eye);
    }
  }
}

}  // namespace vitrine::shell
