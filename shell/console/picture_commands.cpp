#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/process/stopwatch.hpp"

namespace vitrine::shell {
namespace {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

render::vulkan::Renderer& renderer_of(Session& session) {
  return session.display.painter().for_still(session.visit.settings());
}

void fill(render::DrawList& list, Visit& visit) {
  Painter::aim(list, std::array{visit.flat_view()}, visit.still_input().size.y, visit.settings());
  visit.draw(list);
  list.overlay.clear();  // a picture is of the exhibition, and not of its window
}

// A whole frame: the pointers and the exhibits have their turn too.
render::vulkan::FrameStats draw_once(Session& session, render::DrawList& list) {
  Visit& visit = session.visit;
  const Stopwatch frame;
  visit.refresh();
  fill(list, visit);
  const double shell_ms = frame.milliseconds();
  render::vulkan::FrameStats stats =
      renderer_of(session).draw_offscreen(list, visit.flat_view(), visit.still_input().size);
  report_frame(visit, session.display.painter(), frame.milliseconds(), shell_ms);
  stats.cpu_ms += shell_ms;
  return stats;
}

// A driver may take as long to compile its shaders as the workers do to load a large scene, and
// with no window nothing else would have it start meanwhile.
void await_picture(Session& session) {
  constexpr double patience_ms = 200;
  constexpr std::size_t many = 8;
  const Stopwatch waiting;
  while (session.headless && !session.visit.loaded() && !session.over() &&
         session.visit.venue().wait_for_next()) {
    if (const exhibits::Progress progress = session.visit.venue().progress();
        waiting.milliseconds() > patience_ms && progress.total - progress.loaded >= many) {
      render::DrawList list;
      fill(list, session.visit);
      // What is translucent now is mostly stand-ins, whose shaders would be compiled for nothing.
      std::erase_if(list.world, [](const render::Draw& draw) {
        const render::Material& material = *draw.part.material;
        return material.shading == render::Shading::lit &&
               material.alpha_mode == render::AlphaMode::blend;
      });
      constexpr glm::ivec2 small{320, 180};
      renderer_of(session).draw_offscreen(list, session.visit.flat_view(), small);
      break;
    }
  }
  await_content(session);
}

Reply run_screenshot(Session& session, const Words& arguments) {
  const std::filesystem::path file = file_to_write(session, arguments[0]);
  if (!config::equal_ignoring_case(config::utf8(file.extension()), ".png")) {
    throw CommandError(
        fmt::format("{}: screenshots are PNG files; end the name with .png", arguments[0]));
  }
  const bool bare = arguments.size() > 1;
  if (bare && !config::equal_ignoring_case(arguments[1], "bare")) {
    throw CommandError(
        fmt::format("\"{}\" is one word too many; write screenshot FILE.png [bare], with quotes "
                    "round a name that has spaces",
                    arguments[1]));
  }
  await_picture(session);
  Visit& visit = session.visit;
  render::DrawList list;
  if (visit.settings().on(config::Setting::r_stats)) {
    draw_once(session, list);  // so that there is a frame to tell of
  }
  fill(list, visit);
  if (bare) {
    visit.draw_bare(list);
  }
  const render::Image picture =
      renderer_of(session).capture(list, visit.flat_view(), visit.still_input().size);
  try {
    exhibits::write_png(file, picture);
  } catch (const exhibits::AssetError& error) {
    throw CommandError(error.what());
  }
  return {};
}

Reply run_stats(Session& session, const Words& /*arguments*/) {
  render::DrawList list;
  draw_once(session, list);  // the renderer holds only what it has drawn
  const render::vulkan::MemoryStats memory = renderer_of(session).memory();
  return json_line({{"nodes", session.visit.venue().node_count()},
                    {"meshes", memory.meshes},
                    {"textures", memory.textures},
                    {"gpu_bytes", memory.gpu_bytes},
                    {"scale", session.display.painter().scale()}});
}

Reply bench_frames(Session& session, std::size_t runs) {
  render::DrawList list;
  render::vulkan::FrameStats stats = draw_once(session, list);  // which uploads, and is not timed
  std::vector<double> frame_ms;
  std::vector<double> cpu_ms;
  std::vector<double> driver_ms;
  do {
    const Stopwatch frame;
    stats = draw_once(session, list);
    frame_ms.push_back(frame.milliseconds());
    cpu_ms.push_back(stats.cpu_ms);
    driver_ms.push_back(stats.driver_ms);
  } while (frame_ms.size() < runs && !session.over());
  return json_line({{"frame_ms", median(frame_ms)},
                    {"cpu_ms", median(cpu_ms)},
                    {"driver_ms", median(driver_ms)},
                    {"triangles", stats.triangles},
                    {"draws", stats.draws}});
}

Reply bench_meshing(Session& session, std::size_t runs, const exhibits::Exhibit& exhibit) {
  std::size_t triangles = 0;
  std::vector<double> mesh_ms;
  do {
    const Stopwatch meshing;
    triangles = exhibit.mesh_once();
    mesh_ms.push_back(meshing.milliseconds());
  } while (mesh_ms.size() < runs && !session.over());
  return json_line({{"mesh_ms", median(mesh_ms)}, {"triangles", triangles}});
}

Reply run_bench(Session& session, const Words& arguments) {
  const int runs = read_count(arguments[0], "N", 1, 100'000);
  return arguments.size() == 1
             ? bench_frames(session, runs)
             : bench_meshing(session, runs, session.visit.venue().exhibit(arguments[1]));
}

}  // namespace

std::span<const Command> picture_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"screenshot", "FILE.png [bare]", "save the view, or with bare no controls", 1, 2, never,
       run_screenshot},
      {"stats", "", "nodes, meshes, textures, GPU memory, scale", 0, 0, always, run_stats},
      {"bench", "N [ID]", "time N frames, or N meshings of a surface", 1, 2, always, run_bench},
  });
  return commands;
}

}  // namespace vitrine::shell
