// How wheels, keys, sticks, fingers and rays work the magnifier.
#include <algorithm>
#include <cmath>

#include "exhibits/base/change.hpp"
#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/streaming/picture_canvas.hpp"
#include "shell/modes/walking_keys.hpp"
#include "shell/zoom/magnifier.hpp"
#include "shell/zoom/view_ray.hpp"

namespace vitrine::shell {
namespace {

using exhibits::Zoom;

constexpr double growth_per_notch = 1.3;
constexpr double growth_per_second = 3.5;
constexpr double growth_per_click = 2.5;
constexpr double widths_per_second = 0.7;

pointers::Ray gaze_of(const Visitor& visitor) {
  const camera::Pose eye = visitor.pose();
  return {eye.position, camera::look_direction(eye)};
}

/// With two controllers, forward and back on the right stick are otherwise free.
double free_stick(const Input& input) {
  if (!input.headset || !input.headset->focused) {
    return 0;
  }
  const auto& [left, right] = input.headset->controllers;
  const glm::vec2 push = glm::abs(right.stick);
  return left.aim && right.aim && push.y > std::max(0.3F, 2 * push.x) ? right.stick.y : 0;
}

pointers::Ray pointing_ray(const Input& input, const Visitor& visitor) {
  if (input.headset && input.headset->controllers[1].aim) {
    const glm::mat4 aim =
        visitor.mode().world_from_tracking() * input.headset->controllers[1].aim->matrix();
    return {aim[3], -aim[2]};
  }
  return input.mouse.position && !input.mouse.captured && input.mouse.wheel != 0
             ? ray_through(visitor.flat_view(), *input.mouse.position / glm::vec2(input.size))
             : gaze_of(visitor);
}

/// In the window's widths, for the view to move by.
glm::dvec2 pan_asked(const Input& input, const config::Settings& settings) {
  const Intent& intent = input.intent;
  const glm::dvec2 keys(intent.axis(Action::right, Action::left) +
                            intent.axis(Action::turn_right, Action::turn_left) +
                            walking_stick(input, settings).x + intent.look.x,
                        intent.axis(Action::down, Action::up) +
                            intent.axis(Action::look_down, Action::look_up) - intent.look.y);
  const glm::dvec2 mouse = input.mouse.captured ? input.mouse.motion : glm::vec2(0);
  return keys * widths_per_second * input.seconds + mouse / static_cast<double>(input.size.x);
}

void take_movement_from(Input& input) {
  using enum Action;
  for (const Action action : {forward, back, left, right, up, down, turn_left, turn_right, look_up,
                              look_down, jump, crouch, zoom}) {
    input.intent.held.set(action, false);
  }
  input.intent.look = glm::dvec2(0);
  input.gamepad = {};
  input.mouse.motion = glm::vec2(0);
  input.mouse.wheel = 0;
  input.mouse.right = false;
}

}  // namespace

bool Magnifier::take_input(Input& input, const pointers::Pick& pick) {
  const config::Settings& settings = visitor_.settings();
  const double keys =
      input.intent.axis(Action::forward, Action::back) + walking_stick(input, settings).y;
  // In a headset, keys and gamepads go on walking.
  const double held = visitor_.in_headset() ? free_stick(input) : keys;
  const double factor = std::pow(growth_per_notch, input.mouse.wheel) *
                        std::pow(growth_per_second, held * input.seconds);
  if (!is_open_) {
    const bool walks = visitor_.on_foot() && !visitor_.in_headset() && input.mouse.wheel == 0;
    const bool opens =
        walks ? take_steps(input, keys + input.intent.axis(Action::up, Action::down), pick)
              : factor > 1 && open_along(pointing_ray(input, visitor_), pick, factor);
    if (opens && !visitor_.in_headset()) {
      take_movement_from(input);
    }
    return opens;
  }
  if (std::ranges::count(input.intent.begun, Action::cancel) > 0) {
    take_movement_from(input);
    set_zoom({});
    return true;
  }
  glm::dvec2 pan(0);
  glm::dvec2 point = window_.point_along(pointing_ray(input, visitor_)).value_or(pan);
  point = window_.holds(point) && (input.mouse.wheel != 0 || visitor_.in_headset()) ? point : pan;
  if (!visitor_.in_headset()) {
    pan = pan_asked(input, settings);
    take_movement_from(input);
  }
  const bool moves = factor != 1 || pan != glm::dvec2(0);
  if (moves) {
    move(point, point - pan, factor);
  }
  return moves;
}

// A walker goes on into a picture once the wall has stopped them.
bool Magnifier::take_steps(const Input& input, double forward, const pointers::Pick& pick) {
  constexpr double stopped_metres = 0.04;
  constexpr double meant_seconds = 0.4;
  const glm::dvec3 eye = visitor_.pose().position;
  if (forward <= 0 || input.scripted || glm::distance(eye, pushed_at_) > stopped_metres) {
    pushed_at_ = eye;
    pushed_seconds_ = 0;
    return false;
  }
  pushed_seconds_ += input.seconds;
  if (pushed_seconds_ < meant_seconds) {
    return false;
  }
  pushed_seconds_ = 0;
  return open_along(gaze_of(visitor_), pick, 1.1);
}

bool Magnifier::take_pinch(const Pinch& pinch, const pointers::Pick& pick) {
  constexpr double meant_spread = 1.005;
  const render::View view = visitor_.flat_view();
  const auto ray_at = [&view](glm::vec2 place) {
    return ray_through(view, 0.5F + place / glm::vec2(view.right - view.left, view.down - view.up));
  };
  if (!is_open_) {
    return pinch.spread > meant_spread && open_along(ray_at(pinch.to), pick, pinch.spread);
  }
  const auto point_at = [&](glm::vec2 place) {
    return window_.point_along(ray_at(place)).value_or(glm::dvec2(0));
  };
  move(point_at(pinch.from), point_at(pinch.to), pinch.spread);
  return true;
}

bool Magnifier::open_along(const pointers::Ray& ray, const pointers::Pick& pick, double factor) {
  constexpr double least_facing = 0.6;  // a cosine
  exhibits::Venue& venue = visitor_.venue();
  const std::optional<pointers::Hit> hit = pick(ray);
  const std::optional<std::string> met = hit ? venue.exhibit_at(hit->target) : std::nullopt;
  const std::string exhibit = met.value_or(venue.focus().value_or(""));
  const exhibits::PictureCanvas* canvas = canvas_of(exhibit);
  if (canvas == nullptr || visitor_.gliding()) {
    return false;
  }
  // In orbit the wheel first brings the eye up to the viewpoint.
  const camera::Viewpoint viewpoint = venue.glide_to(exhibit).viewpoint;
  const camera::Pose eye = visitor_.pose();
  const double reach = glm::distance(camera::at_height(viewpoint.spot, exhibits::design_eye_height),
                                     viewpoint.target) *
                       (visitor_.on_foot() ? 2.5 : 1.15);
  const glm::dmat4 wall = canvas->world_from_uv();
  if (glm::distance(eye.position, viewpoint.target) > reach ||
      glm::dot(camera::look_direction(eye), glm::normalize(glm::dvec3(wall[2]))) < least_facing) {
    return false;
  }
  attend_to(exhibit);
  window_ = window_for(exhibit, *canvas);
  const double aspect = aspect_of(*canvas);
  const glm::dvec2 uv = glm::clamp(plane_point(wall, ray).value_or(glm::dvec2(0.5)), 0.0, 1.0);
  const double width = std::min(wall_width(*canvas) / factor, window_.fitting_width(aspect));
  if (venue.focus() != exhibit) {
    visitor_.rest_focus_on(exhibit);
  }
  const glm::dvec2 point = window_.point_along(ray).value_or(glm::dvec2(0));
  set_zoom(window_.filled(zoom_holding(uv, point, width, aspect), aspect));
  return true;
}

double Magnifier::wall_width(const exhibits::PictureCanvas& canvas) const {
  const glm::dmat4 wall = canvas.world_from_uv();
  const glm::dmat4& window = window_.world_from_point;
  const glm::dvec3 eye = visitor_.pose().position;
  const auto angle_of_width = [&eye](const glm::dmat4& plane) {
    const double depth = glm::dot(glm::dvec3(plane[3]) - eye, glm::normalize(glm::dvec3(plane[2])));
    return glm::length(plane[0]) / std::max(depth, 0.05);
  };
  return angle_of_width(window) / angle_of_width(wall);
}

double Magnifier::least_width(const exhibits::PictureCanvas& canvas) const {
  constexpr double greatest_pixel = 4;  // of the picture, in those of a screen
  constexpr double least_growth = 4;
  return std::min(visitor_.size().x / greatest_pixel / canvas.pixels().x, 1 / least_growth);
}

void Magnifier::move(glm::dvec2 from, glm::dvec2 to, double factor) {
  const exhibits::PictureCanvas* canvas = canvas_of(exhibit_);
  if (canvas == nullptr || !canvas->zoom()) {
    return;
  }
  const Zoom zoom = *canvas->zoom();
  const double aspect = aspect_of(*canvas);
  const double greatest = std::min(window_.fitting_width(aspect), wall_width(*canvas));
  if (factor < 0.998 && zoom.width > greatest * 0.999) {
    set_zoom({});
    return;
  }
  const double width = std::clamp(zoom.width / factor, std::min(least_width(*canvas), zoom.width),
                                  std::max(greatest, zoom.width));
  set_zoom(window_.filled(zoom_holding(uv_at(zoom, aspect, from), to, width, aspect), aspect));
}

void Magnifier::set_zoom(const std::optional<Zoom>& zoom) {
  if (canvas_of(exhibit_) != nullptr) {
    exhibits::ExhibitChange change = exhibits::zoom_change(exhibit_, zoom);
    change.nearest = true;
    visitor_.venue().apply(change);
  }
}

// One grip pans. Two, as of both hands, also stretch what is between them.
void Magnifier::move_grip(pointers::PointerId pointer, glm::dvec2 to) {
  const auto grip = grips_.find(pointer);
  if (grip == grips_.end()) {
    return;
  }
  const glm::dvec2 from = std::exchange(grip->second, to);
  if (grips_.size() == 2) {
    constexpr double least_span = 0.02;
    const glm::dvec2 other = (grip == grips_.begin() ? std::next(grip) : grips_.begin())->second;
    const auto span = [&](glm::dvec2 end) {
      return std::max(glm::distance(end, other), least_span);
    };
    move((from + other) / 2.0, (to + other) / 2.0, span(to) / span(from));
  } else {
    move(from, to, 1);
  }
  if (const exhibits::PictureCanvas* canvas = canvas_of(exhibit_)) {
    shown_ = canvas->zoom().value_or(shown_);  // what is held does not lag
  }
}

void Magnifier::click_on_window(glm::dvec2 point) {
  const exhibits::PictureCanvas* canvas = canvas_of(exhibit_);
  if (canvas == nullptr || !canvas->zoom()) {
    return;
  }
  const glm::dvec2 uv = uv_at(*canvas->zoom(), aspect_of(*canvas), point);
  if (uv != glm::clamp(uv, 0.0, 1.0) || canvas->zoom()->width < 1.01 * least_width(*canvas)) {
    set_zoom({});
  } else {
    move(point, point, growth_per_click);
  }
}

bool Magnifier::handle(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  if (event.target() != own_target()) {
    return event.action == click && visitor_.in_headset() && click_in_scene(event);
  }
  const std::optional<glm::dvec2> point = window_.point_along(event.ray);
  if (event.action == release || event.action == cancel) {
    grips_.erase(event.pointer);
  } else if (point && event.action == press) {
    grips_[event.pointer] = *point;
    was_handled_ = true;
  } else if (point && event.action == drag) {
    move_grip(event.pointer, *point);
  } else if (point && event.action == click &&
             (study() == nullptr || !study()->take_click(event.ray))) {
    click_on_window(*point);
  }
  return true;
}

// Hands and the gaze have no stick, so a second click on the picture in focus opens it.
bool Magnifier::click_in_scene(const pointers::PointerEvent& event) {
  exhibits::Venue& venue = visitor_.venue();
  if (is_open_) {
    if (!venue.takes_drags(event.target())) {
      set_zoom({});
    }
    return false;
  }
  const std::optional<std::string> met = venue.exhibit_at(event.target());
  const exhibits::PictureCanvas* canvas = met && met == venue.focus() ? canvas_of(*met) : nullptr;
  if (canvas == nullptr) {
    was_handled_ = false;
    return false;
  }
  const std::optional<glm::dvec2> uv = plane_point(canvas->world_from_uv(), event.ray);
  const bool on_control = std::ranges::count(venue.controls(event.ray.origin), event.target(),
                                             &exhibits::ControlPlace::target) > 0;
  was_handled_ =
      uv && *uv == glm::clamp(*uv, 0.0, 1.0) && !on_control &&
      open_along(event.ray, [&event](const pointers::Ray&) { return event.hit; }, growth_per_click);
  return was_handled_;
}

}  // namespace vitrine::shell
