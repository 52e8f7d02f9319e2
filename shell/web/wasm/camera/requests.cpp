#include "shell/web/wasm/camera/requests.hpp"

#include <span>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "config/names.hpp"
#include "shell/process/script.hpp"
#include "shell/web/wasm/camera/webxr_mode.hpp"

namespace vitrine::web {
namespace {

Json matrix_of(const glm::mat4& matrix) {
  const std::span<const float> numbers(glm::value_ptr(matrix), 16);
  return std::vector(numbers.begin(), numbers.end());
}

Json arc_of(const camera::TeleportArc& arc) {
  Json points = Json::array();
  for (const glm::dvec3& point : arc.points) {
    points.push_back(numbers_of(point));
  }
  return {{"points", points}, {"landing", arc.landing ? numbers_of(*arc.landing) : Json()}};
}

Json view_of(Walker& walker) {
  const shell::Mode& mode = walker.mode();
  const camera::Pose eye = mode.pose();
  render::DrawList veils;
  mode.draw(veils, {});
  Json view{{"mode", mode.name()},
            {"position", numbers_of(eye.position)},
            {"yaw", camera::wrap_angle(eye.yaw)},
            {"pitch", eye.pitch},
            {"worldFromEye", matrix_of(camera::world_from_eye(eye))},
            {"focus", walker.focus() ? Json(*walker.focus()) : Json()},
            {"gliding", mode.gliding()},
            {"arrivals", walker.arrivals()},
            {"cancelled", walker.last_glide_cancelled()},
            {"fade", veils.fade},
            {"vignette", veils.vignette}};
  if (const auto* headset = dynamic_cast<const WebXrMode*>(&mode)) {
    view["worldFromTracking"] = matrix_of(mode.world_from_tracking());
    view["arc"] = headset->teleport_arc() ? arc_of(*headset->teleport_arc()) : Json();
  }
  return view;
}

/// False if `what` is no way of moving.
bool move(Walker& walker, const std::string& what, const Json& request) {
  const double height = walker.settings()[config::Setting::sv_eye_height];
  const auto radians = [&](const char* key) { return glm::radians(request.at(key).get<double>()); };
  if (what == "advance") {
    walker.set_view(request.at("fov"), request.at("handling"));
    walker.advance(input_of(request));
  } else if (what == "finish tick") {
    if (camera::FirstPersonRig* rig = walker.mode().walker()) {
      rig->finish_tick();
    }
  } else if (what == "mode") {
    walker.switch_mode(request.at("name").get<std::string>(), request.at("gaze"));
  } else if (what == "place") {
    walker.place({camera::at_height(pair_of(request.at("spot")), height),
                  camera::wrap_angle(radians("yaw")),
                  glm::clamp(radians("pitch"), -camera::greatest_pitch, camera::greatest_pitch)});
  } else if (what == "glide") {
    walker.glide(glide_of(request));
  } else if (what == "glide to spot") {
    const double yaw =
        request.contains("yaw") ? camera::wrap_angle(radians("yaw")) : walker.mode().pose().yaw;
    walker.glide({.viewpoint = camera::viewpoint_facing(pair_of(request.at("spot")), yaw, height)});
  } else if (what == "home") {
    walker.glide_home();
  } else if (what == "focus") {
    walker.rest_focus_on(glide_of(request));
  } else if (what == "blur") {
    walker.clear_focus();
  } else if (what == "turn") {
    walker.turn(radians("degrees"));
  } else if (what == "swipe") {
    walker.mode().swipe(pair_of(request.at("by")));
  } else if (what == "pinch") {
    walker.mode().pinch(
        {pair_of(request.at("from")), pair_of(request.at("to")), request.at("spread")});
  } else {
    return false;
  }
  return true;
}

Json replay(Walker& walker, const std::string& text) {
  const int ticks = walker.replay(text);
  const camera::MoveState& body = *walker.mode().body();
  return {{"view", view_of(walker)},
          {"ticks", ticks},
          {"speed", glm::length(camera::on_floor(body.velocity))},
          {"grounded", body.grounded},
          {"landingSpeed", body.landing_speed},
          {"hash", fmt::format("{:016x}", camera::state_hash(body))}};
}

Json choose_settings(config::Settings& settings, const Json& chosen) {
  config::Settings own;
  for (const auto& member : chosen.items()) {
    choose_setting(own, member.key(), member.value(), config::SettingLayer::visitor);
  }
  settings.adopt_visitor(own);
  Json values;
  for (const config::SettingInfo& each : config::all_settings()) {
    values[std::string(each.name)] = settings[each.setting];
  }
  return values;
}

/// A pointer's event, a rotation with w first, or passing time.
Json work_turntable(exhibits::Turntable& turntable, const Json& request) {
  if (request.contains("action")) {
    using enum pointers::PointerAction;
    const std::string action = request.at("action");
    turntable.on_pointer({.action = action == "press"  ? press
                                    : action == "drag" ? drag
                                                       : release,
                          .hit = pointers::Hit{.distance = request.at("distance")},
                          .ray = {triple_of(request.at("origin")), triple_of(request.at("along"))}},
                         request.at("radius"));
  } else if (request.contains("turn")) {
    const std::array<float, 4> turn = request.at("turn");
    turntable.turn_to({turn[0], turn[1], turn[2], turn[3]});
  } else {
    turntable.advance(request.at("seconds"));
  }
  const glm::quat turn = turntable.rotation();
  return {turn.w, turn.x, turn.y, turn.z};
}

/// The parts of the console's language.
Json read_words(const std::string& what, const Json& request) {
  const std::string text = request.at("text");
  if (what == "script") {
    Json commands = Json::array();
    for (const std::string& command : shell::split_commands(text)) {
      commands.push_back(Json(shell::split_words(command)));
    }
    return commands;
  }
  if (what == "advice") {
    return config::suggest_name(text, request.at("known"));
  }
  const std::string name = request.at("name");
  if (what == "count") {
    return shell::read_count(text, name, request.at("least"), request.at("greatest"));
  }
  return shell::read_number(text, name, request.at("least"), request.at("greatest"));
}

}  // namespace

Json numbers_of(const glm::dvec3& point) {
  return {point.x, point.y, point.z};
}

std::string text_of(const Json& reply) {
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json reply_to(Visit& visit, const Json& request) {
  Walker& walker = visit.walker;
  const std::string what = request.at("do");
  if (what == "enter" || what == "refit") {
    visit.turntables.clear();
    what == "enter" ? walker.enter(ground_of(request)) : walker.refit(ground_of(request));
    return view_of(walker);
  }
  if (move(walker, what, request)) {
    return view_of(walker);
  }
  if (what == "cue") {
    const auto cue = walker.take_cue();
    return {{"leave", cue.leave},
            {"start", cue.start != nullptr ? Json(cue.start->exhibit) : Json()}};
  }
  if (what == "replay") {
    return replay(walker, request.at("text"));
  }
  if (what == "settings") {
    return choose_settings(walker.settings(), request.at("chosen"));
  }
  if (what == "turntable") {
    return work_turntable(visit.turntables[request.at("exhibit")], request);
  }
  return read_words(what, request);
}

}  // namespace vitrine::web
