#include <fmt/core.h>

#include "exhibits/base/change.hpp"
#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/streaming/picture_canvas.hpp"
#include "exhibits/surface/evaluation.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/zoom/view_ray.hpp"

namespace vitrine::shell {
namespace {

Reply run_scene(Session& session, const Words& arguments) {
  await_scene(session, arguments[0]);
  session.visit.enter(arguments[0]);
  session.visit.refresh();
  return {};
}

Reply run_reload(Session& session, const Words& /*arguments*/) {
  session.visit.reload([&session] { await_changes(session); });
  return {};
}

Reply run_inspect(Session& session, const Words& arguments) {
  return json_line(session.visit.venue().inspect(arguments[0]));
}

Reply run_param(Session& session, const Words& arguments) {
  session.visit.venue().apply(
      exhibits::param_change(arguments[0], arguments[1], exhibits::typed_number(arguments[2])));
  return {};
}

Reply run_zoom(Session& session, const Words& arguments) {
  using exhibits::Zoom;
  if (arguments.size() != 1 && arguments.size() != 4) {
    throw CommandError("write zoom ID U V WIDTH to look into a picture, or zoom ID to go back");
  }
  std::optional<Zoom> zoom;
  if (arguments.size() == 4) {
    zoom = Zoom{{read_number(arguments[1], "U", 0, 1), read_number(arguments[2], "V", 0, 1)},
                read_number(arguments[3], "WIDTH", Zoom::least_width, Zoom::greatest_width)};
  }
  exhibits::Venue& venue = session.visit.venue();
  const exhibits::PictureCanvas* canvas = venue.exhibit(arguments[0]).canvas();
  if (canvas == nullptr || !canvas->is_shown()) {
    throw CommandError(fmt::format(
        "\"{}\" shows no picture or page to look into; name one that does", arguments[0]));
  }
  if (const exhibits::GlideRequest glide = venue.glide_to(arguments[0]);
      zoom && venue.focus() != glide.exhibit) {
    session.visit.glide(glide);
  }
  venue.apply(exhibits::zoom_change(arguments[0], zoom));
  session.visit.guide().hold();
  session.visit.refresh();
  return {};
}

Reply run_measure(Session& session, const Words& arguments) {
  exhibits::Exhibit& exhibit = session.visit.venue().exhibit(arguments[0]);
  if (exhibit.study() == nullptr) {
    throw CommandError(
        fmt::format("\"{}\" cannot be measured; name a model or a picture", arguments[0]));
  }
  const glm::dvec2 size = session.visit.still_input().size;
  const auto ray_at = [&](std::size_t first, const char* x, const char* y) {
    const glm::dvec2 pixel(read_number(arguments[first], x, 0, size.x),
                           read_number(arguments[first + 1], y, 0, size.y));
    return ray_through(session.visit.flat_view(), pixel / size);
  };
  const nlohmann::json reply =
      exhibit.study()->measure({ray_at(1, "X1", "Y1"), ray_at(3, "X2", "Y2")});
  session.visit.refresh();
  return json_line(reply);
}

Reply run_export(Session& session, const Words& arguments) {
  session.visit.venue().exhibit(arguments[0]).export_mesh(file_to_write(session, arguments[1]));
  return {};
}

Reply run_eval(Session& /*session*/, const Words& arguments) {
  return json_line(exhibits::evaluation_of(arguments));
}

}  // namespace

std::span<const Command> exhibit_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"scene", "ID", "go to another scene", 1, 1, never, run_scene},
      {"reload", "", "read the exhibition's files again", 0, 0, if_headless, run_reload},
      {"inspect", "ID", "what is known about an exhibit", 1, 1, always, run_inspect},
      {"param", "ID NAME VALUE", "move a slider", 3, 3, if_headless, run_param},
      {"zoom", "ID [U V WIDTH]", "look into a picture, or go back", 1, 4, always, run_zoom},
      {"measure", "ID X1 Y1 X2 Y2", "the true length between two pixels of a piece", 5, 5, always,
       run_measure},
      {"eval", "\"FORMULA\" [x=1 ...]", "a formula's value, and how it was read", 1, 100, never,
       run_eval},
      {"export", "ID FILE", "save a surface as .obj, .stl or .glb", 2, 2, always, run_export},
  });
  return commands;
}

}  // namespace vitrine::shell
