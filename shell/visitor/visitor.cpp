#include "shell/visitor/visitor.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "shell/modes/walking_keys.hpp"
#include "shell/reload/rescue.hpp"

namespace vitrine::shell {

Visitor::Visitor(exhibits::Venue& venue, config::Settings& settings, std::unique_ptr<Mode> mode,
                 VisitorOptions options)
    : venue_(venue), settings_(settings), options_(std::move(options)), mode_(std::move(mode)) {
  open_scene();
}

std::array<render::View, 2> Visitor::eye_views(const HeadsetInput& headset) const {
  const auto view_of = [this](const EyeInput& eye) {
    render::View view = flat_view();
    view.world_from_eye = mode_->world_from_tracking() * eye.pose.matrix();
    view.left = eye.left;
    view.right = eye.right;
    view.down = eye.down;
    view.up = eye.up;
    return view;
  };
  return {view_of(headset.eyes[0]), view_of(headset.eyes[1])};
}

void Visitor::advance(const Input& input) {
  lens_.advance(input, gliding() || move_input_of(input, settings_).moves());
  mode_->advance(input, world());
  count_arrivals();
}

void Visitor::pinch(Pinch pinch) {
  if (on_foot()) {
    // A visitor on foot cannot float up to a picture, so the view is magnified.
    const double before = lens_.magnification();
    lens_.pinch(pinch.spread);
    pinch.to *= before / lens_.magnification();
  }
  mode_->pinch(pinch);
}

void Visitor::frame(const Framing& wanted, double seconds) {
  constexpr double easing_seconds = 0.09;
  const bool at_once = seconds <= 0 || in_headset() || sees_figure() ||
                       settings_.on(config::Setting::cl_reduced_motion);
  Framing eased = framing();
  eased.approach(wanted, at_once ? 1 : 1 - std::exp(-seconds / easing_seconds));
  lens_.frame(eased);
}

void Visitor::switch_mode(std::unique_ptr<Mode> mode) {
  lens_.unpinch();
  const camera::Pose eye = pose();
  const double gaze = gaze_metres();
  const bool was_gliding = gliding();
  mode_ = std::move(mode);
  mode_->open(venue_.opening(), world());
  mode_->take_over(eye, gaze, world());
  open_pose_store();

  if (was_gliding && latest_glide_) {
    mode_->glide(*latest_glide_, world());
  } else if (arrived_at_) {
    arrived_at_ = pose().position;
  }
}

double Visitor::gaze_metres() const {
  constexpr double nearest = 0.5;
  const camera::Pose eye = pose();
  if (venue_.focus()) {
    return std::max(glm::distance(eye.position, focus_target_), nearest);
  }
  // With no piece ahead, the middle of the exhibition is as good a guess as any.
  const auto hit = venue_.pick({eye.position, camera::look_direction(eye)}, eye.position);
  const double middle = glm::distance(eye.position, venue_.opening().orbit_centre);
  // From above, the top of a wall is not what is being looked at.
  const bool counts = hit && (on_foot() || hit->target != pointers::no_target);
  return std::max(counts ? std::min<double>(hit->distance, middle) : middle, nearest);
}

ViewState Visitor::view_state() const {
  return {pose(), mode_->orbit_distance(), lens_.magnification(), venue_.focus(),
          gliding() ? latest_glide_ : std::nullopt};
}

std::vector<std::string> Visitor::restore(const ViewState& view) {
  std::vector<std::string> misfits;
  mode_->restore_view(view.eye, view.orbit_distance, world());
  count_arrivals();
  clear_focus();
  lens_.unpinch();
  if (on_foot() && !in_headset()) {
    lens_.pinch(view.magnification);
  }
  // A glide rides over furniture, so only where it ends must be clear.
  may_be_walled_in_ = true;
  if (on_foot() && !view.glide && rescue_spot(venue_.area(), mode_->body()->feet, settings_)) {
    misfits.emplace_back("there is no longer room to stand at `pose`");
    escape_walls();
  }

  if (view.focus && std::ranges::count(venue_.exhibit_ids(), *view.focus) == 0) {
    misfits.push_back(fmt::format("there is no exhibit \"{}\" to give the focus", *view.focus));
  } else if (view.glide) {
    glide(*view.glide);
  } else if (view.focus) {
    rest_focus_on(*view.focus);
  }
  return misfits;
}

}  // namespace vitrine::shell
