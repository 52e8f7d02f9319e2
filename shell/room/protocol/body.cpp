#include "shell/room/protocol/body.hpp"

#include <algorithm>
#include <utility>

#include "camera/moves/gliding.hpp"
#include "camera/moves/ground.hpp"
#include "camera/moves/step_allowance.hpp"
#include "camera/walk.hpp"

namespace vitrine::room {
namespace {

using config::Setting;

bool has_route(const Ground& ground, glm::dvec2 from, const glm::dvec3& feet) {
  const config::Settings& settings = ground.settings;
  const glm::dvec2 to = camera::on_floor(feet);
  const double eye =
      settings[Setting::sv_eye_height] + camera::standing_height(ground.area, to, settings);
  return !settings.on(Setting::sv_collide) ||
         camera::glide_route(ground.area, from, to, settings[Setting::sv_radius], eye);
}

// In a large building the search for a route gives up, but then some stop is close by.
bool has_route_from_a_stop(const Ground& ground, const glm::dvec3& feet) {
  constexpr std::ptrdiff_t most_tried = 3;
  std::vector<glm::dvec2> stops = ground.stops;
  stops.push_back(camera::on_floor(ground.start.position));
  const auto tried = stops.begin() + std::min(std::ssize(stops), most_tried);
  std::ranges::partial_sort(stops, tried, {}, [&](glm::dvec2 stop) {
    return glm::distance(stop, camera::on_floor(feet));
  });
  return std::any_of(stops.begin(), tried, [&](glm::dvec2 stop) {
    // A route may go as deep into a wall as its end is.
    const glm::dvec3 clear = camera::standing_place(ground.area, stop, ground.settings);
    return has_route(ground, camera::on_floor(clear), feet);
  });
}

bool moves_alike(const Ground& a, const Ground& b) {
  return a.area.floor() == b.area.floor() && a.area.ceiling() == b.area.ceiling() &&
         a.area.footprints() == b.area.footprints() &&
         std::ranges::all_of(config::all_settings(), [&](const config::SettingInfo& each) {
           return a.settings[each.setting] == b.settings[each.setting];
         });
}

}  // namespace

const Ground* find_ground(std::span<const Ground> grounds, std::string_view scene) {
  const auto found = std::ranges::find(grounds, scene, &Ground::scene);
  return found == grounds.end() ? nullptr : &*found;
}

bool is_walled_off(const Ground& ground, glm::dvec2 from, glm::dvec2 to) {
  const double eye = ground.settings[Setting::sv_eye_height];
  const auto is_wall_between = [&](const camera::Footprint* footprint) {
    return footprint->stops(eye) && camera::least_separation(*footprint, from, to) <= 0;
  };
  return ground.settings.on(Setting::sv_collide) &&
         std::ranges::any_of(ground.area.footprints_in({glm::min(from, to), glm::max(from, to)}),
                             is_wall_between);
}

void Body::apply(const Command& command, std::span<const Ground> grounds) {
  state.yaw = camera::wrap_angle(command.yaw);
  state.pitch = std::clamp(command.pitch, -camera::greatest_pitch, camera::greatest_pitch);
  if (const auto* enter = std::get_if<Command::Enter>(&command.deed)) {
    ground = find_ground(grounds, enter->scene);
    if (ground != nullptr) {
      stand_at(camera::at_height(camera::on_floor(ground->start.position), 0));
    }
  } else if (ground == nullptr) {
    return;
  } else if (const auto* tick = std::get_if<Command::Tick>(&command.deed)) {
    state = camera::move_cached(state, {state.yaw, state.pitch, tick->input, {}, tick->looked},
                                ground->area, ground->settings, glide_path_);
  } else if (const auto* stepped = std::get_if<Command::Step>(&command.deed)) {
    step(stepped->by);
  } else if (const auto* asked = std::get_if<Command::Glide>(&command.deed)) {
    glide(*asked);
  } else if (const auto* teleport = std::get_if<Command::Teleport>(&command.deed)) {
    stand_at(teleport->feet);
  } else if (command.is<Command::Halt>()) {
    state = {.feet = state.feet, .yaw = state.yaw, .pitch = state.pitch};
  }
}

bool Body::apply_if_allowed(const Command& command, std::span<const Ground> grounds) {
  if (ground == nullptr || !command.is<Command::Glide, Command::Teleport>()) {
    apply(command, grounds);
    return true;
  }
  const camera::MoveState before = state;
  apply(command, grounds);
  glm::dvec3 end = state.feet;
  bool routed = false;
  if (state.glide) {
    const camera::GlidePath& path =
        glide_path_.path_of(*state.glide, ground->area, ground->settings);
    end = path.end().position;
    routed = path.kind() != camera::GlideKind::fade;
  }
  if (routed || has_route(*ground, camera::on_floor(before.feet), end) ||
      has_route_from_a_stop(*ground, end)) {
    return true;
  }
  state = before;
  return false;
}

void Body::move_to(std::span<const Ground> grounds) {
  if (ground == nullptr) {
    return;
  }
  const Ground& old = *std::exchange(ground, find_ground(grounds, ground->scene));
  if (ground == nullptr || moves_alike(old, *ground)) {
    return;
  }
  glide_path_.clear();
  state.glide.reset();
  if (!camera::can_stand(ground->area, state.feet, ground->settings)) {
    stand_at(state.feet);
  }
}

void Body::step(glm::dvec2 by) {
  const config::Settings& settings = ground->settings;
  const double longest = settings[Setting::sv_movement_speed] * camera::tick_seconds;
  if (const double length = glm::length(by); length > longest) {
    by *= longest / length;
  }
  const camera::WalkableArea bare(ground->area.floor(), {});
  const camera::WalkableArea& area = settings.on(Setting::sv_collide) ? ground->area : bare;
  const double radius = settings[Setting::sv_radius];
  const double reach = state.feet.y + camera::step_allowance +
                       (state.grounded && !state.glide ? settings[Setting::sv_step_height] : 0);
  const glm::dvec2 from = camera::on_floor(state.feet);
  const glm::dvec2 to = camera::walk(area, from, from + by, radius, reach);
  state = {.feet = camera::at_height(to, camera::ground_height(area, to, radius, reach)),
           .yaw = state.yaw,
           .pitch = state.pitch};
}

void Body::glide(const Command::Glide& asked) {
  camera::start_glide(state, asked.to, ground->area, ground->settings, glide_path_);
  if (state.glide) {
    state.glide->seconds = std::max(asked.seconds, camera::tick_seconds);
  }
}

// Feet may be put on furniture, where a jump could have taken them, but not on top of a wall.
void Body::stand_at(const glm::dvec3& feet) {
  const camera::WalkableArea& area = ground->area;
  const config::Settings& settings = ground->settings;
  const glm::dvec2 spot = camera::on_floor(feet);
  const double radius = settings[Setting::sv_radius];
  glm::dvec3 stood = camera::at_height(area.floor().grown(-radius).nearest(spot), 0);
  if (settings.on(Setting::sv_collide)) {
    const double reach = std::min(feet.y, settings[Setting::sv_eye_height]);
    stood = camera::at_height(spot, std::max(camera::standing_height(area, spot, settings),
                                             camera::ground_height(area, spot, radius, reach)));
    if (!camera::can_stand(area, stood, settings)) {
      stood = camera::standing_place(area, spot, settings);
    }
  }
  state = {.feet = stood, .yaw = state.yaw, .pitch = state.pitch};
}

}  // namespace vitrine::room
