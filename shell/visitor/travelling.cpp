// Glides, and the focus that they give.
#include <algorithm>
#include <span>

#include "shell/visitor/focus_reach.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

using config::Setting;

void Visitor::follow(const exhibits::Request& request) {
  if (const auto* scene = std::get_if<exhibits::SceneRequest>(&request)) {
    enter_when_prepared(scene->scene);
  } else {
    glide(std::get<exhibits::GlideRequest>(request));
  }
}

void Visitor::place(const camera::Pose& pose) {
  mode_->place(pose, world());
  clear_focus();
  count_arrivals();
}

void Visitor::glide(const exhibits::GlideRequest& request) {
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

void Visitor::glide_home() {
  const exhibits::Opening& opening = venue_.opening();
  const glm::dvec2 spot = camera::on_floor(opening.start.position);
  if (const std::optional<std::string> figure = lone_figure()) {
    glide(venue_.glide_to(*figure));
  } else if (on_foot()) {
    glide({.viewpoint = camera::viewpoint_facing(spot, opening.start.yaw,
                                                 settings_[Setting::sv_eye_height])});
  } else {
    glide({.viewpoint = {spot, opening.orbit_centre}, .raised_eye = opening.orbit_eye});
  }
}

exhibits::GlideRequest Visitor::glide_to_spot(glm::dvec2 spot) const {
  return {.viewpoint =
              camera::viewpoint_facing(spot, pose().yaw, settings_[Setting::sv_eye_height])};
}

void Visitor::glide_to_neighbour(int step) {
  const std::vector<exhibits::ExhibitSpec>& here = venue_.scene().exhibits;
  const auto count = std::ssize(here);
  const auto focus =
      std::ranges::find(here, venue_.focus().value_or(""), &exhibits::ExhibitSpec::id) -
      here.begin();
  auto at = focus == count && step > 0 ? -1 : focus;
  for (std::ptrdiff_t tries = 0; tries < count; ++tries) {
    at = (at + step + count) % count;
    if (here[at].is_stop) {
      glide(venue_.glide_to(here[at].id));
      return;
    }
  }
}

void Visitor::glide_onward(int step) {
  const std::vector<exhibits::SceneSpec>& scenes = venue_.exhibition().scenes;
  const std::vector<exhibits::ExhibitSpec>& here = venue_.scene().exhibits;
  const auto focus =
      std::ranges::find(here, venue_.focus().value_or(""), &exhibits::ExhibitSpec::id);
  const bool focused = focus != here.end();
  const auto ahead = step > 0 ? std::span(focused ? focus + 1 : here.begin(), here.end())
                              : std::span(here.begin(), focused ? focus : here.begin());
  if (scenes.size() > 1 && std::ranges::none_of(ahead, &exhibits::ExhibitSpec::is_stop)) {
    const auto count = std::ssize(scenes);
    const std::string& next = scenes[(&venue_.scene() - scenes.data() + step + count) % count].id;
    when_prepared(next, [this, next, step] {
      enter(next);
      glide_to_neighbour(step);
    });
  } else {
    glide_to_neighbour(step);
  }
}

void Visitor::count_arrivals() {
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

void Visitor::rest_focus_on(const std::string& exhibit) {
  venue_.set_focus(exhibit);
  focus_target_ = venue_.glide_to(exhibit).viewpoint.target;
  arrived_at_ = pose().position;
}

void Visitor::clear_focus() {
  venue_.set_focus(std::nullopt);
  arrived_at_.reset();
}

void Visitor::drop_distant_focus() {
  if (arrived_at_ && has_left_focus(pose().position, *arrived_at_, focus_target_, on_foot())) {
    clear_focus();
  }
}

}  // namespace vitrine::shell
