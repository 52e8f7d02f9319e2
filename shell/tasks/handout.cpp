#include "shell/tasks/handout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/exhibition/overwriting.hpp"
#include "exhibits/handout/framing.hpp"
#include "exhibits/handout/gathering.hpp"
#include "exhibits/handout/handout_folder.hpp"
#include "exhibits/handout/page.hpp"
#include "shell/display/painter.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

void write_handout(exhibits::Exhibition exhibition, const Options& options) {
  exhibits::HandoutFolder folder(options.folder);
  for (const std::filesystem::path& file : folder.files()) {
    exhibits::refuse_to_overwrite(exhibition, file);
  }
  const exhibits::Typesetter typesetter;
  // A still is cut close round its piece, and so is far sharper than the visitor's view.
  const auto pixels_per_radian = static_cast<float>(2 * std::max(options.size.x, options.size.y));
  exhibits::Venue venue(
      std::move(exhibition), typesetter, {},
      {open_cache(options.settings), demand_of(options.settings, pixels_per_radian)});
  Painter painter;
  render::vulkan::Renderer& renderer = painter.for_still(options.settings);
  int stills = 0;
  const auto photograph = [&](const render::DrawList& list, const render::View& view) {
    if (interrupted()) {
      throw std::runtime_error("interrupted, so no handout was written");
    }
    for (const config::Diagnostic& warning : venue.take_warnings()) {
      tell(config::to_string(warning));
    }
    constexpr int stills_between_reports = 25;
    if (++stills % stills_between_reports == 0) {
      tell(fmt::format("Drawn {} stills", stills));
    }
    const glm::ivec2 size = exhibits::size_of_still(view, std::max(options.size.x, options.size.y));
    return exhibits::Still{folder.add_still(renderer.capture(list, view, size)), size};
  };
  folder.write_page(exhibits::handout_page(exhibits::gather_handout(venue, photograph)));
  answer(fmt::format("Wrote {}", config::utf8(folder.page())));
}

}  // namespace vitrine::shell
