#include "shell/web/wasm/camera/from_page.hpp"

#include <limits>
#include <map>

namespace vitrine::web {
namespace {

camera::WalkableArea area_of(const Json& area) {
  std::vector<camera::Footprint> footprints;
  for (const Json& each : area.at("footprints")) {
    const auto at = [&each](std::size_t index) { return each.at(index).get<double>(); };
    footprints.push_back({{at(0), at(1)}, {at(2), at(3)}, at(4), at(5), at(6) != 0});
  }
  const Json& ceiling = area.at("ceiling");
  return {{pair_of(area.at("floor").at("min")), pair_of(area.at("floor").at("max"))},
          std::move(footprints),
          ceiling.is_null() ? std::numeric_limits<double>::infinity() : ceiling.get<double>()};
}

exhibits::Opening opening_of(const Json& opening) {
  const Json& start = opening.at("start");
  return {{triple_of(start.at("position")), start.at("yaw"), start.at("pitch")},
          triple_of(opening.at("orbitEye")),
          triple_of(opening.at("orbitCentre")),
          opening.at("greatestOrbitDistance")};
}

config::Settings settings_of(const Json& scene) {
  using enum config::Profile;
  const std::string profile = scene.at("profile");
  config::Settings settings(profile == "arena" ? arena : profile == "classic" ? classic : museum);
  for (const auto& member : scene.at("settings").items()) {
    choose_setting(settings, member.key(), member.value(), config::SettingLayer::exhibition);
  }
  return settings;
}

/// A position, and then a quaternion with w last, as WebXR has it.
std::optional<shell::TrackedPose> tracked_of(const Json& pose) {
  if (pose.is_null()) {
    return std::nullopt;
  }
  const auto at = [&pose](std::size_t index) { return pose.at(index).get<float>(); };
  return shell::TrackedPose{{at(0), at(1), at(2)}, {at(6), at(3), at(4), at(5)}};
}

shell::HeadsetInput headset_of(const Json& sent) {
  shell::HeadsetInput headset{.head = tracked_of(sent.at("head")),
                              .recentred = sent.at("recentred")};
  for (std::size_t side = 0; side < headset.controllers.size(); ++side) {
    if (const Json& controller = sent.at("controllers").at(side); !controller.is_null()) {
      headset.controllers[side] = {.aim = tracked_of(controller.at("aim")),
                                   .stick = pair_of(controller.at("stick"))};
    }
  }
  return headset;
}

shell::Action action_of(const std::string& name) {
  using enum shell::Action;
  static const std::map<std::string, shell::Action> actions{{"forward", forward},
                                                            {"back", back},
                                                            {"left", left},
                                                            {"right", right},
                                                            {"up", up},
                                                            {"down", down},
                                                            {"run", run},
                                                            {"turn_left", turn_left},
                                                            {"turn_right", turn_right},
                                                            {"jump", jump},
                                                            {"look_up", look_up},
                                                            {"look_down", look_down},
                                                            {"crouch", crouch},
                                                            {"zoom", zoom}};
  return actions.at(name);
}

}  // namespace

glm::dvec2 pair_of(const Json& numbers) {
  return {numbers.at(0).get<double>(), numbers.at(1).get<double>()};
}

glm::dvec3 triple_of(const Json& numbers) {
  return {pair_of(numbers), numbers.at(2).get<double>()};
}

Ground ground_of(const Json& scene) {
  Ground ground{area_of(scene.at("area")), opening_of(scene.at("opening")), settings_of(scene)};
  for (const Json& each : scene.at("narrations")) {
    ground.narrations.push_back({.exhibit = each.at("exhibit"),
                                 .position = triple_of(each.at("position")),
                                 .autoplay = each.at("autoplay")});
  }
  return ground;
}

exhibits::GlideRequest glide_of(const Json& request) {
  const Json raised = request.value("raisedEye", Json());
  return {request.at("exhibit"),
          {pair_of(request.at("spot")), triple_of(request.at("target"))},
          raised.is_null() ? std::nullopt : std::optional(triple_of(raised))};
}

shell::Input input_of(const Json& frame) {
  shell::Input input{
      .seconds = frame.at("seconds"),
      .mouse = {.motion = pair_of(frame.at("mouse")), .wheel = frame.at("wheel"), .captured = true},
      .gamepad = {.left_stick = pair_of(frame.at("stick"))},
      .intent = {.look = pair_of(frame.at("look"))}};
  for (const Json& name : frame.at("held")) {
    input.intent.held.set(action_of(name), true);
  }
  if (frame.contains("headset")) {
    input.headset = headset_of(frame.at("headset"));
  }
  return input;
}

void choose_setting(config::Settings& settings, const std::string& name, double value,
                    config::SettingLayer layer) {
  const std::optional<config::Setting> setting = config::find_setting(name);
  if (const auto refusal = setting ? settings.set(*setting, value, layer) : name + " is unknown") {
    throw exhibits::CommandError(*refusal);
  }
}

}  // namespace vitrine::web
