// Glides, and the focus that they give.

#include <algorithm>

#include "shell/visit/visit.hpp"

namespace vitrine::shell {

using config::Setting;

void Visit::follow(const exhibits::Request& request) {
  if (const auto* scene = std::get_if<exhibits::SceneRequest>(&request)) {
    enter(scene->scene);
  } else {
    glide(std::get<exhibits::GlideRequest>(request));
  }
}

void Visit::place(const camera::Pose& pose) {
  mode_->place(pose, world());
  clear_focus();
  count_arrivals();
}

void Visit::glide(const exhibits::GlideRequest& request) {
  venue_.set_focus(request.exhibit.empty() ? std::nullopt : std::optional(request.exhibit));
  focus_target_ = request.viewpoint.target;
  arrived_at_.reset();
  latest_glide_ = request;
  if (settings_.on(Setting::cl_reduced_motion)) {
    lens_.unpinch();
  }
  mode_->glide(request, world());
  count_arrivals();
}

void Visit::glide_home() {
  const exhibits::Opening& opening = venue_.opening();
  const glm::dvec2 spot = camera::on_floor(opening.start.position);
  if (on_foot()) {
    glide({.viewpoint = camera::viewpoint_facing(spot, opening.start.yaw,
                                                 settings_[Setting::sv_eye_height])});
  } else {
    glide({.viewpoint = {spot, opening.orbit_centre}, .raised_eye = opening.orbit_eye});
  }
}

void Visit::glide_to_neighbour(int step) {
  const std::vector<std::string> ids = venue_.exhibit_ids();
  const auto count = std::ssize(ids);
  if (count > 0) {
    const auto focus = std::find(ids.begin(), ids.end(), venue_.focus()) - ids.begin();
    const auto from = focus == count && step > 0 ? -1 : focus;
    glide(venue_.glide_to(ids[(from + step + count) % count]));
  }
}

void Visit::go_on(int step) {
  bar_.close_sheet();
  if (guide_.tour() != nullptr) {
    step > 0 ? guide_.next() : guide_.back();
    return;
  }
  const std::vector<exhibits::SceneSpec>& scenes = venue_.exhibition().scenes;
  const std::vector<exhibits::ExhibitSpec>& here = venue_.scene().exhibits;
  const bool at_an_end =
      here.empty() || (step > 0 ? venue_.focus() == here.back().id
                                : venue_.focus().value_or(here.front().id) == here.front().id);
  if (at_an_end && scenes.size() > 1) {
    const auto count = std::ssize(scenes);
    enter(scenes[(&venue_.scene() - scenes.data() + step + count) % count].id);
  }
  glide_to_neighbour(step);
}

void Visit::count_arrivals() {
  for (const camera::Arrival& arrival : mode_->take_arrivals()) {
    ++arrivals_;
    cancelled_ = arrival.cancelled;
    if (arrival.cancelled) {
      clear_focus();
    } else if (venue_.focus()) {
      arrived_at_ = arrival.pose.position;
    }
  }
}

void Visit::clear_focus() {
  venue_.set_focus(std::nullopt);
  arrived_at_.reset();
}

// Stepping closer, shifting one's feet and circling in orbit are all still looking at the piece.
bool Visit::has_left_focus() const {
  if (!arrived_at_) {
    return false;
  }
  const glm::dvec3 eye = mode_->pose().position;
  const double remoteness =
      glm::distance(eye, focus_target_) / glm::distance(*arrived_at_, focus_target_);
  if (!on_foot()) {
    return remoteness > 2;
  }
  constexpr double shuffle_metres = 0.5;
  return remoteness > 1 &&
         glm::distance(camera::on_floor(eye), camera::on_floor(*arrived_at_)) > shuffle_metres;
}

}  // namespace vitrine::shell
