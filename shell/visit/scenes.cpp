// How a visit enters a scene, and where in it the visitor starts.

#include "camera/moves/ground.hpp"
#include "shell/process/terminal.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

using config::Setting;

void Visit::enter(std::string_view scene) {
  const LoadingReport fresh;
  venue_.enter(scene);
  loading_ = fresh;
  let_go_of_scene();
  lens_.unpinch();
  narrator_.reset();
  open_scene();
}

void Visit::open_scene() {
  const exhibits::SceneSpec& scene = venue_.scene();
  settings_.adopt_exhibition(scene.settings);
  mode_->open(venue_.opening(), world());
  open_pose_store();
  if (pose_store_ && pose_store_->recalled()) {
    return_to(*pose_store_->recalled());
  }
  bar_.close_sheet();
  clear_focus();
  count_arrivals();
}

void Visit::open_pose_store() {
  pose_store_.reset();
  if (const exhibits::SceneSpec& scene = venue_.scene(); scene.remember && !is_kiosk()) {
    // An orbiting eye goes where no visitor can stand, so it is remembered apart.
    pose_store_.emplace(venue_.exhibition().path, scene.id + (on_foot() ? "" : "/orbit"),
                        config::state_folder(), tell);
  }
}

void Visit::return_to(const config::RememberedPose& pose) {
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

bool Visit::loaded() const {
  const exhibits::Progress progress = venue_.progress();
  return progress.loaded == progress.total;
}

void Visit::finish_loading() {
  refresh();
  while (!interrupted() && venue_.wait_for_next()) {
    refresh();
  }
}

}  // namespace vitrine::shell
