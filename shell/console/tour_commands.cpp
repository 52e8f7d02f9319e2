#include <limits>

#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

Reply describe_tours(Visit& visit) {
  nlohmann::json all = nlohmann::json::array();
  for (const exhibits::Tour& tour : visit.venue().exhibition().tours) {
    all.push_back({{"id", tour.id}, {"title", tour.title}, {"steps", tour.steps.size()}});
  }
  nlohmann::json reply{{"tours", all}, {"tour", nullptr}};
  const Guide& guide = visit.guide();
  if (const exhibits::Tour* tour = guide.tour()) {
    const exhibits::TourStep& step = tour->steps[guide.step()];
    reply.update({{"tour", tour->id},
                  {"step", guide.step() + 1},
                  {"title", step.title},
                  {"text", step.text},
                  {"subtitle", guide.subtitle()},
                  {"paused", guide.state() != Guide::State::leading}});
  }
  return json_line(reply);
}

Reply run_tour(Session& session, const Words& arguments) {
  if (arguments.empty()) {
    return describe_tours(session.visit);
  }
  Guide& guide = session.visit.guide();
  const std::string verb = config::lower_case(arguments[0]);
  const bool has_more = arguments.size() > 1;
  if (std::ranges::count(tour_verbs(), verb) == 0) {
    throw CommandError(fmt::format("unknown command \"tour {}\"; {}", arguments[0],
                                   config::suggest_name(verb, tour_verbs())));
  }
  if (verb == "go" && !has_more) {
    throw CommandError("too few arguments; write tour go N");
  }
  if (verb != "go" && verb != "start" && has_more) {
    throw CommandError(fmt::format("too many arguments; write tour {}", verb));
  }
  if (verb == "start") {
    guide.start(has_more ? arguments[1] : "");
  } else if (verb == "go") {
    guide.go(read_count(arguments[1], "N", 1, std::numeric_limits<int>::max()) - 1);
  } else if (verb == "next") {
    guide.next();
  } else if (verb == "back") {
    guide.back();
  } else if (verb == "pause") {
    guide.pause();
  } else if (verb == "resume") {
    guide.resume();
  } else {
    guide.stop();
  }
  session.visit.refresh();
  return {};
}

Reply run_language(Session& session, const Words& arguments) {
  if (!arguments.empty()) {
    session.visit.switch_language(arguments[0], [&session] { await_changes(session); });
    return {};
  }
  const exhibits::Exhibition& exhibition = session.visit.venue().exhibition();
  std::vector<std::string> tags;
  std::ranges::transform(exhibition.languages, std::back_inserter(tags), &exhibits::Language::tag);
  return json_line({{"language", exhibition.language.tag}, {"languages", tags}});
}

Reply run_bar(Session& session, const Words& /*arguments*/) {
  Visit& visit = session.visit;
  visit.refresh();
  const glm::mat4 clip_from_world = render::clip_from_world(visit.flat_view());
  nlohmann::json controls = nlohmann::json::object();
  nlohmann::json pixels = nlohmann::json::object();
  for (const MenuStop& stop : visit.bar().stops()) {
    const glm::vec4 clip = clip_from_world * glm::vec4(stop.point, 1);
    const glm::vec2 pixel =
        (glm::vec2(clip) / clip.w + 1.0F) / 2.0F * glm::vec2(visit.still_input().size);
    controls[stop.name] = {stop.point.x, stop.point.y, stop.point.z};
    pixels[stop.name] = {std::round(pixel.x), std::round(pixel.y)};
  }
  return json_line({{"controls", controls}, {"pixels", pixels}});
}

}  // namespace

const std::vector<std::string>& tour_verbs() {
  static const std::vector<std::string> verbs{"start", "next",   "back", "go",
                                              "pause", "resume", "stop"};
  return verbs;
}

std::span<const Command> tour_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"tour", "[start [ID]|go N|...]", "list the tours, or lead one: also next, back, stop", 0, 2,
       if_headless, run_tour},
      {"language", "[TAG]", "list the languages, or switch to one", 0, 1, if_headless,
       run_language},
      {"bar", "", "list where the bar's controls are", 0, 0, if_headless, run_bar},
  });
  return commands;
}

}  // namespace vitrine::shell
