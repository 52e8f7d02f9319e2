#include "exhibits/publish/text_version.hpp"

#include <fmt/format.h>

#include "exhibits/cache/archive.hpp"
#include "exhibits/handout/framing.hpp"
#include "exhibits/handout/gathering.hpp"
#include "exhibits/handout/page.hpp"
#include "exhibits/publish/web_pictures.hpp"
#include "render/draw_order.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int still_side = 1024;

/// Names stills by all that is in them.
class StillNamer {
 public:
  std::string name_of(const render::DrawList& list, const render::View& view,
                      const glm::ivec2& size) {
    std::vector<render::OrderedDraw> seen;
    render::order_draws(list.world, {&view, 1}, seen);
    // The order of the scene's nodes depends on which job ended first.
    std::multiset<std::string> draws;
    for (const render::OrderedDraw& each : seen) {
      const render::Draw& draw = *each.draw;
      draws.insert(archived(digest_of(draw.part.mesh), digest_of(draw.part.material),
                            draw.part.transform, draw.tint, draw.to_key_light));
    }
    return content_name(archived(DiskCache::program_version(), digest_of(list.environment),
                                 list.accent, std::vector(draws.begin(), draws.end()),
                                 view.world_from_eye, view.left, view.right, view.down, view.up,
                                 size)) +
           ".webp";
  }

 private:
  template <typename Value>
  std::string digest_of(const std::shared_ptr<const Value>& value) {
    const auto [known, is_new] = digests_.try_emplace(value);
    if (is_new) {
      known->second = content_name(archived(value));
    }
    return known->second;
  }

  std::map<std::weak_ptr<const void>, std::string, std::owner_less<>> digests_;
};

}  // namespace

std::string add_text_version(const Publishing& publishing, Venue& venue,
                             const StillCamera& camera) {
  StillNamer namer;
  const auto photograph = [&](const render::DrawList& list, const render::View& view) {
    publishing.carry_on();
    const glm::ivec2 size = size_of_still(view, std::min(still_side, publishing.max_pixels));
    const std::string name = namer.name_of(list, view, size);
    if (!publishing.folder.keep(name)) {
      const std::optional<render::Image> image = camera(list, view, size);
      if (!image) {
        return Still();
      }
      publishing.folder.add(name, [&] { return encode_webp(*image, Fidelity::photograph); });
    }
    return Still{name, size};
  };
  // A still is cut close round its piece, and so is far sharper than the visitor's view.
  venue.set_demand({.pixels_per_radian = 1.5F * still_side});
  const std::string head = fmt::format(
      R"(<meta http-equiv="Content-Security-Policy" content="{}"><link rel="stylesheet" href="{}">)",
      "default-src 'none'; img-src 'self' data:; style-src 'self'; base-uri 'none'",
      publishing.folder.add(page_style(venue.exhibition().style.accent), "css"));
  return site_address(
      publishing.folder.add(handout_page(gather_handout(venue, photograph), head), "html"));
}

}  // namespace vitrine::exhibits
