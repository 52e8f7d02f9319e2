#include "shell/state/state_file.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "config/atomic_write.hpp"
#include "config/diagnostics.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "shell/state/json_fields.hpp"

namespace vitrine::shell {
namespace {

using exhibits::CommandError;
using nlohmann::json;

constexpr std::array<std::string_view, 3> lead_names{"leading", "paused", "left"};
constexpr double farthest_metres = 1e5;

json point_json(const glm::dvec3& point) {
  return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

json glide_json(const exhibits::GlideRequest& glide) {
  const glm::dvec2 spot = glide.viewpoint.spot;
  return {{"spot", {tidy(spot.x), tidy(spot.y)}},
          {"target", point_json(glide.viewpoint.target)},
          {"raised_eye", glide.raised_eye ? point_json(*glide.raised_eye) : json()}};
}

json pose_json(const ViewState& view) {
  json pose = eye_json(view.eye);
  if (view.orbit_distance) {
    pose["distance"] = tidy(*view.orbit_distance);
  }
  if (view.magnification != 1) {
    pose["magnification"] = tidy(view.magnification);
  }
  if (view.glide) {
    pose["glide"] = glide_json(*view.glide);
  }
  return pose;
}

double metres(const JsonField& field) {
  return field.number(-farthest_metres, farthest_metres);
}

glm::dvec3 read_point(const JsonField& list) {
  return {metres(list.at(0)), metres(list.at(1)), metres(list.at(2))};
}

ViewState read_view(const JsonField& pose, const JsonField& focus) {
  ViewState view{.eye = {{metres(pose["x"]), metres(pose["y"]), metres(pose["z"])},
                         camera::wrap_angle(glm::radians(pose["yaw"].number(-36'000, 36'000))),
                         glm::radians(pose["pitch"].number(-90, 90))}};
  if (const JsonField distance = pose["distance"]) {
    view.orbit_distance = distance.number(1e-3, farthest_metres);
  }
  if (const JsonField magnification = pose["magnification"]) {
    view.magnification = magnification.number(1, 100);
  }
  if (focus) {
    view.focus = focus.text();
  }
  if (const JsonField glide = pose["glide"]) {
    const JsonField spot = glide["spot"];
    const JsonField raised = glide["raised_eye"];
    view.glide = {view.focus.value_or(""),
                  {{metres(spot.at(0)), metres(spot.at(1))}, read_point(glide["target"])},
                  raised ? std::optional(read_point(raised)) : std::nullopt};
  }
  return view;
}

TourState read_tour(const JsonField& top) {
  TourState tour{.id = top["tour"].text(), .step = top["step"].count() - 1};
  if (const JsonField guide = top["guide"]) {
    tour.lead = static_cast<TourState::Lead>(guide["lead"].choice(lead_names));
    tour.arrived = guide["arrived"].boolean();
    tour.staged = guide["staged"].boolean();
  }
  return tour;
}

VisitState visit_state_of(const json& document) {
  const JsonField top(document);
  if (const std::size_t format = top["format"].count(); format > state_format) {
    throw CommandError(
        fmt::format("it is in format {}, and this version reads format {}; update Vitrine", format,
                    state_format));
  }
  VisitState state{.language = top["language"].text(), .scene = top["scene"].text()};
  if (top["pose"]) {
    state.view = read_view(top["pose"], top["focus"]);
  }
  if (top["tour"]) {
    state.tour = read_tour(top);
  }
  if (const JsonField exhibits = top["exhibits"]) {
    state.exhibits = exhibits.object();
  }
  top.refuse_other_keys(
      {"format", "language", "scene", "pose", "focus", "tour", "step", "guide", "exhibits"});
  return state;
}

}  // namespace

json state_json(const VisitState& state) {
  json all{{"format", state_format}, {"language", state.language}, {"scene", state.scene},
           {"pose", nullptr},        {"focus", nullptr},           {"tour", nullptr},
           {"step", nullptr},        {"exhibits", state.exhibits}};
  if (state.view) {
    all["pose"] = pose_json(*state.view);
    all["focus"] = or_null(state.view->focus);
  }
  if (const std::optional<TourState>& tour = state.tour) {
    all["tour"] = tour->id;
    all["step"] = tour->step + 1;
    all["guide"] = {{"lead", lead_names.at(static_cast<std::size_t>(tour->lead))},
                    {"arrived", tour->arrived},
                    {"staged", tour->staged}};
  }
  return all;
}

VisitState read_state(const std::filesystem::path& file) {
  config::Diagnostics diagnostics;
  const std::optional<std::string> text = config::read_text_file(file, diagnostics);
  if (!text) {
    throw CommandError(std::string(config::trimmed(diagnostics.report())));
  }
  try {
    return visit_state_of(parse_json(*text));
  } catch (const CommandError& error) {
    throw CommandError(fmt::format("{}: {}", config::utf8(file), error.what()));
  }
}

void write_state(const std::filesystem::path& file, const VisitState& state) {
  const std::string text = state_json(state).dump(2, ' ', false, json::error_handler_t::replace);
  if (const std::error_code error = config::write_atomically(file, text + '\n')) {
    throw CommandError(fmt::format("cannot write {}: {}", config::utf8(file), error.message()));
  }
}

}  // namespace vitrine::shell
