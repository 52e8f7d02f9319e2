#include "shell/web/wasm/camera/walker.hpp"

#include "shell/recording/replay.hpp"
#include "shell/visitor/focus_reach.hpp"
#include "shell/web/wasm/camera/webxr_mode.hpp"

namespace vitrine::web {

void Walker::enter(Ground ground) {
  refit(std::move(ground));
  mode_->open(ground_.opening, world());
  clear_focus();
  count_arrivals();
}

void Walker::refit(Ground ground) {
  ground_ = std::move(ground);
  settings_.adopt_exhibition(ground_.settings);
  mode_->refit(ground_.opening);
  cue_ = {};
  cued_ = {};
}

void Walker::switch_mode(std::string_view name, double gaze_metres) {
  const camera::Pose eye = mode_->pose();
  const bool was_gliding = mode_->gliding();
  if (name == "vr") {
    mode_ = std::make_unique<WebXrMode>();
  } else {
    mode_ = name == "fps" ? shell::make_first_person_mode() : shell::make_orbit_mode();
  }
  mode_->open(ground_.opening, world());
  mode_->take_over(eye, gaze_metres, world());
  if (was_gliding) {
    mode_->glide(latest_glide_, world());
  } else if (arrived_at_) {
    arrived_at_ = mode_->pose().position;
  }
}

void Walker::set_view(double fov, bool handling) {
  fov_ = fov;
  handling_ = handling;
}

void Walker::advance(const shell::Input& input) {
  mode_->advance(input, world());
  count_arrivals();
  const camera::Pose eye = mode_->pose();
  if (arrived_at_ &&
      shell::has_left_focus(eye.position, *arrived_at_, latest_glide_.viewpoint.target,
                            mode_->body() != nullptr)) {
    clear_focus();
  }
  // Only the page can tell what is in sight, and it asks that of whatever is cued.
  const auto change =
      cue_.update(ground_.narrations, {camera::world_from_eye(eye), mode_->gliding(), arrivals_},
                  focus_, input.seconds, [](const exhibits::Narration&) { return true; });
  if (change.leave || change.start != nullptr) {
    cued_ = {cued_.leave || change.leave, change.start};
  }
}

void Walker::place(const camera::Pose& pose) {
  mode_->place(pose, world());
  clear_focus();
  count_arrivals();
}

void Walker::turn(double radians) {
  const camera::Pose head = mode_->pose();
  mode_->place({head.position, head.yaw + radians}, world());
  count_arrivals();
}

void Walker::glide(const exhibits::GlideRequest& request) {
  latest_glide_ = request;
  focus_ = request.exhibit.empty() ? std::nullopt : std::optional(request.exhibit);
  arrived_at_.reset();
  mode_->glide(request, world());
  count_arrivals();
}

void Walker::glide_home() {
  const exhibits::Opening& opening = ground_.opening;
  const glm::dvec2 spot = camera::on_floor(opening.start.position);
  const double height = settings_[config::Setting::sv_eye_height];
  if (mode_->body() != nullptr) {
    glide({.viewpoint = camera::viewpoint_facing(spot, opening.start.yaw, height)});
  } else {
    glide({.viewpoint = {spot, opening.orbit_centre}, .raised_eye = opening.orbit_eye});
  }
}

void Walker::rest_focus_on(const exhibits::GlideRequest& request) {
  latest_glide_ = request;
  focus_ = request.exhibit;
  arrived_at_ = mode_->pose().position;
}

int Walker::replay(std::string_view text) {
  if (mode_->body() == nullptr) {
    throw exhibits::CommandError("nobody walks in orbit; switch with `mode fps`");
  }
  int ticks = 0;
  for (const shell::ReplayStep& step : shell::parse_replay(text, settings_)) {
    if (step.yaw || step.pitch) {
      camera::FirstPersonRig* rig = mode_->walker();
      if (rig == nullptr) {
        throw exhibits::CommandError("YAW or PITCH needs first person; switch with `mode fps`");
      }
      rig->cancel_glide();
      rig->face(step.yaw.value_or(rig->state().yaw), step.pitch.value_or(rig->state().pitch));
      advance({});
    }
    for (int tick = 0; tick < step.ticks; ++tick) {
      advance({.seconds = camera::tick_seconds, .scripted = step.input});
    }
    ticks += step.ticks;
  }
  return ticks;
}

void Walker::count_arrivals() {
  for (const camera::Arrival& arrival : mode_->take_arrivals()) {
    ++arrivals_;
    cancelled_ = arrival.cancelled;
    if (arrival.cancelled) {
      clear_focus();
    } else if (focus_) {
      arrived_at_ = arrival.pose.position;
    }
  }
}

void Walker::clear_focus() {
  focus_.reset();
  arrived_at_.reset();
}

}  // namespace vitrine::web
