#include "shell/room/client/follower.hpp"

#include <cmath>

#include "shell/room/protocol/bytes.hpp"

namespace vitrine::room {
namespace {

constexpr double gaze_metres = 3;

Json glide_event(std::string_view exhibit, glm::dvec2 spot, const glm::dvec3& target, Json eye) {
  return {{"event", "glide"},
          {"exhibit", exhibit},
          {"spot", {spot.x, spot.y}},
          {"target", point_note(target)},
          {"raised_eye", std::move(eye)}};
}

Json goto_event(std::string_view exhibit) {
  return {{"event", "goto"}, {"exhibit", exhibit}};
}

bool differs(const camera::Pose& a, const camera::Pose& b, double metres, double degrees) {
  return glm::distance(a.position, b.position) > metres ||
         std::hypot(camera::wrap_angle(a.yaw - b.yaw), a.pitch - b.pitch) > glm::radians(degrees);
}

}  // namespace

void Follower::replace_state(const Json& state) {
  take_patch(state_patch(state_, state));
}

void Follower::take_patch(const Json& patch) {
  if (patch.empty()) {
    return;
  }
  apply_state_patch(state_, patch);
  told_.exhibits_current = told_.exhibits_current && !patch.contains("exhibits");
  if (patch.contains("pose") || patch.contains("focus")) {
    rested_ = 0;
    // The server passes a state on unread, so a bad view is no reason to leave it.
    try {
      read_view();
    } catch (const Malformed&) {
      view_.reset();
    } catch (const Json::exception&) {
      view_.reset();
    }
  }
}

void Follower::read_view() {
  const Json& pose = state_.at("pose");
  const auto number = [&](const char* key) { return number_in(pose.at(key)); };
  View view{{{number("x"), number("y"), number("z")},
             glm::radians(number("yaw")),
             glm::radians(number("pitch"))}};
  view.goal = camera::on_floor(view.eye.position);
  if (pose.contains("distance")) {
    view.distance = number("distance");
  }
  if (const Json focus = state_.value("focus", Json()); focus.is_string()) {
    view.focus = focus;
  }
  if (pose.contains("glide")) {
    const Json& glide = pose.at("glide");
    const Json raised = glide.value("raised_eye", Json());
    const glm::dvec2 spot(number_in(glide.at("spot").at(0)), number_in(glide.at("spot").at(1)));
    view.goal = raised.is_null() || !view.distance ? spot : camera::on_floor(point_in(raised));
    // Each screen's shape has its own best view of an exhibit.
    view.glide = !view.focus.empty()
                     ? goto_event(view.focus)
                     : glide_event("", spot, point_in(glide.at("target")),
                                   raised.is_null() ? raised : point_note(point_in(raised)));
  }
  view_ = std::move(view);
}

void Follower::turn(bool on) {
  on_ = on;
  catching_up_ = consented_ = false;
  tell_again();
}

void Follower::tell_again() {
  told_ = {};
  told_scene_.clear();
}

void Follower::lead(double seconds, const Outlook& outlook, std::vector<Json>& events) {
  rested_ += seconds;
  waited_ += seconds;
  if (told_.scene != outlook.scene) {
    told_ = {std::string(outlook.scene)};
  }
  const bool led = (on_ || catching_up_) && state_.contains("scene") && state_["scene"].is_string();
  const Json tour{{"event", "tour"},
                  {"tour", led ? state_.value("tour", Json()) : Json()},
                  {"step", led ? state_.value("step", Json()) : Json()}};
  bool invited = false;
  if (led && !lead_to_scene(outlook, events)) {
    invited = outlook.stance == Stance::headset && !consented_;
  } else if (led) {
    lead_exhibits(events);
    if (outlook.stance == Stance::headset) {
      invited = lead_wearer(outlook, events);
    } else {
      lead_screen(outlook.stance, events);
    }
    catching_up_ = consented_ = false;
  }
  if (tour != told_tour_) {
    events.push_back(told_tour_ = tour);
  }
  if (std::exchange(invited_, invited) != invited) {
    events.push_back({{"event", "invited"}, {"on", invited}});
  }
}

// It asks again now and then, since a new scene may be announced before its files have come.
bool Follower::lead_to_scene(const Outlook& outlook, std::vector<Json>& events) {
  constexpr double seconds_between_tries = 2;
  const auto& scene = state_["scene"].get_ref<const std::string&>();
  if (scene == outlook.scene) {
    told_scene_.clear();
    return true;
  }
  if ((outlook.stance != Stance::headset || consented_) &&
      (std::exchange(told_scene_, scene) != scene || waited_ > seconds_between_tries)) {
    waited_ = 0;
    events.push_back({{"event", "scene"}, {"scene", scene}});
  }
  return false;
}

void Follower::lead_exhibits(std::vector<Json>& events) {
  if (std::exchange(told_.exhibits_current, true)) {
    return;
  }
  const Json patch = state_patch(told_.exhibits, state_);
  apply_state_patch(told_.exhibits, patch);
  const Json changed = patch.value("exhibits", Json::object());
  for (const auto& exhibit : changed.items()) {
    events.push_back({{"event", "change"},
                      {"change",
                       {{"exhibit", exhibit.key()},
                        {"values", exhibit.value().is_null() ? Json::object() : exhibit.value()},
                        {"from_start", true},
                        {"nearest", true}}}});
  }
}

void Follower::lead_screen(Stance stance, std::vector<Json>& events) {
  if (!view_) {
    return;
  }
  const View& view = *view_;
  std::optional<View>& told = told_.view;
  const auto tell = [&](Json event) {
    events.push_back(std::move(event));
    told = view;
    waited_ = 0;
  };
  if (!view.glide.is_null()) {
    if (!told || told->glide != view.glide || told->goal != view.goal) {
      tell(view.glide);
    }
    return;
  }
  constexpr double arrived_within = 0.5;  // metres
  if (told && !told->glide.is_null() && told->focus == view.focus &&
      glm::distance(told->goal, view.goal) < arrived_within) {
    told = view;  // this visitor has made the same glide
    return;
  }
  const bool refocused = !told || told->focus != view.focus;
  // Nobody on foot can stand where an orbiting eye is.
  if (stance == Stance::on_foot && view.distance && !view.focus.empty()) {
    if (refocused) {
      tell(goto_event(view.focus));
    }
    return;
  }
  // An orbit keeps up. On foot, a visitor is spared the presenter's every glance and step.
  const bool exact = stance == Stance::orbit || rested_ > 0.3;
  if (refocused || (exact ? differs(told->eye, view.eye, 1e-4, 0.01)
                          : waited_ > 1.5 && differs(told->eye, view.eye, 0.5, 20))) {
    const glm::dvec3 eye = view.eye.position;
    tell(glide_event(view.focus, view.goal,
                     eye + camera::look_direction(view.eye) * view.distance.value_or(gaze_metres),
                     point_note(eye)));
  }
}

// Returns whether there is somewhere to be invited to.
bool Follower::lead_wearer(const Outlook& outlook, std::vector<Json>& events) {
  constexpr double together = 3;  // metres
  if (!view_) {
    return false;
  }
  const View& view = *view_;
  if (consented_) {
    // A step behind, so as not to stand in the presenter.
    const glm::dvec2 ahead = camera::ahead_of(view.eye.yaw);
    events.push_back(!view.focus.empty()
                         ? goto_event(view.focus)
                         : glide_event("", view.goal - ahead,
                                       camera::at_height(view.goal + ahead * gaze_metres,
                                                         outlook.eye.position.y),
                                       Json()));
    told_.view = view;
  }
  const bool went = told_.view && told_.view->focus == view.focus &&
                    (!view.focus.empty() || glm::distance(told_.view->goal, view.goal) < together);
  return !went && glm::distance(camera::on_floor(outlook.eye.position), view.goal) > together;
}

}  // namespace vitrine::room
