#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/recording/body_state.hpp"
#include "shell/recording/replay.hpp"

namespace vitrine::shell {
namespace {

glm::dvec2 read_spot(const Words& arguments) {
  constexpr double farthest = 10'000;
  return {read_number(arguments[0], "X", -farthest, farthest),
          read_number(arguments[1], "Z", -farthest, farthest)};
}

double read_yaw(std::string_view word) {
  return camera::wrap_angle(glm::radians(read_number(word, "YAW", -36'000, 36'000)));
}

nlohmann::json kiosk_status(const Attendance* attendance) {
  if (attendance == nullptr) {
    return nullptr;
  }
  return attendance->countdown() ? "countdown" : attendance->resting() ? "resting" : "in use";
}

nlohmann::json status_of(Visit& visit) {
  const Input& input = visit.still_input();
  const auto& marked = visit.marked();
  const exhibits::Tour* tour = visit.guide().tour();
  nlohmann::json status{
      {"mode", visit.mode().name()},
      {"scene", visit.venue().scene().id},
      {"hover", or_null(visit.hovered_exhibit())},
      {"focus", or_null(visit.venue().focus())},
      {"mark",
       marked ? nlohmann::json{marked->grip.x, marked->grip.y, marked->grip.z} : nlohmann::json()},
      {"fov", std::round(glm::degrees(visit.visitor().world().fov) * 1e3) / 1e3},
      {"reader", visit.reader().state_name()},
      {"gliding", visit.mode().gliding()},
      {"arrivals", visit.arrivals()},
      {"cancelled", visit.last_glide_cancelled()},
      {"captured", input.mouse.captured},
      {"narration", or_null(visit.narration())},
      {"tour", tour != nullptr ? nlohmann::json(tour->id) : nlohmann::json()},
      {"step", tour != nullptr ? nlohmann::json(visit.guide().step() + 1) : nlohmann::json()},
      {"language", visit.venue().exhibition().language.tag},
      {"kiosk", kiosk_status(visit.attendance())},
      {"xr", input.headset ? nlohmann::json(input.headset->state) : nlohmann::json(nullptr)}};
  status.update(eye_json(visit.mode().pose()));
  return status;
}

Reply run_status(Session& session, const Words& /*arguments*/) {
  return json_line(status_of(session.visit));
}

Reply run_pose(Session& session, const Words& arguments) {
  const double height = session.visit.settings()[config::Setting::sv_eye_height];
  const double pitch =
      arguments.size() > 3 ? glm::radians(read_number(arguments[3], "PITCH", -90, 90)) : 0;
  session.visit.place({camera::at_height(read_spot(arguments), height), read_yaw(arguments[2]),
                       glm::clamp(pitch, -camera::greatest_pitch, camera::greatest_pitch)});
  session.visit.refresh();
  return {};
}

Reply run_goto(Session& session, const Words& arguments) {
  exhibits::Venue& venue = session.visit.venue();
  const std::string scene = venue.scene_of(arguments[0]);
  if (scene != venue.scene().id) {
    await_scene(session, scene);
    session.visit.enter(scene);
  }
  session.visit.glide(venue.glide_to(arguments[0]));
  return {};
}

Reply run_next(Session& session, const Words& /*arguments*/) {
  session.visit.glide_to_neighbour(1);
  return {};
}

Reply run_glide(Session& session, const Words& arguments) {
  Visit& visit = session.visit;
  const double yaw = arguments.size() > 2 ? read_yaw(arguments[2]) : visit.mode().pose().yaw;
  visit.glide({.viewpoint = camera::viewpoint_facing(
                   read_spot(arguments), yaw, visit.settings()[config::Setting::sv_eye_height])});
  return {};
}

Reply run_click(Session& session, const Words& arguments) {
  if (arguments.size() == 1) {
    throw CommandError("a pixel needs both X and Y; write click X Y");
  }
  std::optional<glm::vec2> pixel;
  if (!arguments.empty()) {
    const glm::ivec2 size = session.visit.still_input().size;
    pixel = glm::vec2(read_number(arguments[0], "X", 0, size.x),
                      read_number(arguments[1], "Y", 0, size.y));
  }
  session.visit.click(pixel);
  session.visit.refresh();
  return {};
}

Reply run_wait(Session& session, const Words& arguments) {
  constexpr double rounding = 1e-6;
  double left = read_count(arguments[0], "TICKS", 0, max_ticks) * camera::tick_seconds;
  while (left > rounding && !session.over()) {
    // A window keeps real time, and so may run a little over.
    const double passed = session.display.run_frame(
        session.visit, session.headless ? left : std::numeric_limits<double>::infinity());
    session.keep_time(session.display.paced() ? 0 : passed);
    left -= passed;
  }
  return {};
}

camera::FirstPersonRig& walker_for(Visit& visit, std::string_view what) {
  if (visit.walker() == nullptr) {
    throw CommandError(fmt::format("{} needs first person; switch with `mode fps`", what));
  }
  return *visit.walker();
}

std::string hash_text(const camera::MoveState& body) {
  return fmt::format("{:016x}", camera::state_hash(body));
}

Reply run_sim_replay(Session& session, std::string_view text) {
  Visit& visit = session.visit;
  if (!visit.on_foot()) {
    throw CommandError("nobody walks in orbit; switch with `mode fps`");
  }
  for (const ReplayStep& step : parse_replay(text, visit.settings())) {
    if (step.yaw || step.pitch) {
      camera::FirstPersonRig& rig = walker_for(visit, "YAW or PITCH");
      rig.cancel_glide();
      rig.face(step.yaw.value_or(rig.state().yaw), step.pitch.value_or(rig.state().pitch));
      visit.refresh();
    }
    Input input = visit.still_input();
    input.seconds = camera::tick_seconds;
    input.scripted = step.input;
    for (int tick = 0; tick < step.ticks && !session.over(); ++tick) {
      visit.advance(input);
      session.keep_time(input.seconds);
    }
  }
  const camera::MoveState& body = *visit.mode().body();
  nlohmann::json reply = status_of(visit);
  reply["speed"] = tidy(glm::length(camera::on_floor(body.velocity)));
  reply["grounded"] = body.grounded;
  reply["landing_speed"] = tidy(body.landing_speed);
  reply["hash"] = hash_text(body);
  return json_line(reply);
}

Reply run_sim_state(Session& session, std::string_view text) {
  camera::FirstPersonRig& rig = walker_for(session.visit, "sim state");
  camera::MoveState state = parse_body_state(text);
  state.yaw = rig.state().yaw;
  state.pitch = rig.state().pitch;
  rig.restore(state);
  session.visit.refresh();
  return {};
}

Reply run_sim(Session& session, const Words& arguments) {
  const std::string text = fmt::format("{}", fmt::join(std::span(arguments).subspan(1), " "));
  if (config::equal_ignoring_case(arguments[0], "replay")) {
    return run_sim_replay(session, text);
  }
  if (config::equal_ignoring_case(arguments[0], "state")) {
    return run_sim_state(session, text);
  }
  throw CommandError(fmt::format("unknown command \"sim {}\"; {}", arguments[0],
                                 config::suggest_name(arguments[0], {"replay", "state"})));
}

Reply run_record(Session& session, const Words& arguments) {
  std::optional<Recorder>& recorder = session.visit.recorder();
  if (!config::equal_ignoring_case(arguments[0], "stop")) {
    if (recorder) {
      throw CommandError(fmt::format("{} is being recorded; end that with record stop",
                                     config::utf8(recorder->file())));
    }
    walker_for(session.visit, "recording");
    const std::filesystem::path file = config::path_of(arguments[0]);
    // A recorder itself refuses any file that exists.
    recorder.emplace(exists(file) ? file : file_to_write(session, arguments[0]));
    session.visit.refresh();
    return {};
  }
  if (!recorder) {
    throw CommandError("nothing is being recorded; start with record FILE");
  }
  session.visit.refresh();
  recorder->save();
  const nlohmann::json reply{{"file", config::utf8(recorder->file())},
                             {"ticks", recorder->ticks()},
                             {"hash", hash_text(recorder->state())}};
  recorder.reset();
  return json_line(reply);
}

}  // namespace

std::span<const Command> movement_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"status", "", "where the eye is, and what it is doing", 0, 0, if_headless, run_status},
      {"pose", "X Z YAW [PITCH]", "put the eye there at once", 3, 4, if_headless, run_pose},
      {"goto", "ID", "start a glide to an exhibit", 1, 1, if_headless, run_goto},
      {"next", "", "start a glide to the next exhibit", 0, 0, if_headless, run_next},
      {"glide", "X Z [YAW]", "start a glide to a spot", 2, 3, if_headless, run_glide},
      {"click", "[X Y]", "click the pointer, or at a pixel", 0, 2, always, run_click},
      {"wait", "TICKS", "let 60ths of a second pass", 1, 1, if_headless, run_wait},
      {"sim", "replay \"W+A 60; S 30\"", "hold keys for so many ticks", 2, 3, if_headless, run_sim},
      {"record", "FILE|stop", "save a walk as a script", 1, 1, always, run_record},
  });
  return commands;
}

}  // namespace vitrine::shell
