#include "exhibits/publish/flat_piece.hpp"

#include <algorithm>

#include "exhibits/assets/pictures/pyramid.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"
#include "exhibits/cache/prepared.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "exhibits/streaming/picture_canvas.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int tile_version = 1;
constexpr int tile_quality = 85;

nlohmann::json surface_entry(const glm::mat4& world, const glm::vec2& size,
                             const glm::ivec2& pixels) {
  return {{"topLeft", numbers(glm::vec3(world * glm::vec4(-size.x / 2, size.y / 2, 0, 1)))},
          {"across", numbers(glm::vec3(world[0]) * size.x)},
          {"down", numbers(glm::vec3(world[1]) * -size.y)},
          {"pixels", numbers(pixels)}};
}

// A drawing has no pixels of its own. A page of A4 gets about 200 to the inch.
int most_pixels_of(const PictureFacts& facts) {
  if (!facts.is_drawing) {
    return std::numeric_limits<int>::max();
  }
  return facts.pages > 1 ? 2560 : 4096;
}

void add_tiles(const Publishing& publishing, const Source& source, int page,
               const PyramidShape& shape, int levels, const std::string& home) {
  const auto name_of = [&](const TileId& tile) {
    return fmt::format("{}/{}/{}-{}.jpg", home, tile.level, tile.column, tile.row);
  };
  bool are_there = true;
  for (int level = 0; level < levels; ++level) {
    const glm::ivec2 count = shape.tiles_at(level);
    for (int index = 0; index < count.x * count.y && are_there; ++index) {
      are_there = publishing.folder.keep(name_of({level, index % count.x, index / count.x}));
    }
  }
  if (are_there) {
    return;
  }
  // Whatever passes through the cutter is blamed on the picture's file.
  std::exception_ptr own_failure;
  const auto take = [&](const TileId& tile, std::string jpeg) {
    try {
      publishing.carry_on();
      if (tile.level < levels) {
        publishing.folder.add(name_of(tile), [&] { return std::move(jpeg); });
      }
    } catch (const std::runtime_error&) {
      own_failure = std::current_exception();
      throw;
    }
  };
  try {
    cut_pyramid(source.file, page, shape, take, tile_quality);
  } catch (const std::runtime_error&) {
    std::rethrow_exception(own_failure ? own_failure : std::current_exception());
  }
}

nlohmann::json tiles_entry(const Publishing& publishing, const Source& source, int page,
                           const Publication::Flat& flat, const glm::mat4& world) {
  const PictureFacts facts = picture_facts(source.file, page);
  const PyramidShape shape =
      pyramid_shape(facts, std::min(publishing.max_pixels, most_pixels_of(facts)));
  const int base = page == flat.page ? size_within(shape.pixels, finest_flat_grade).x : 0;
  int levels = 0;
  while (levels < shape.level_count() && shape.size_at(levels).x > base) {
    ++levels;
  }
  const std::string home =
      content_name(fmt::format("{} {} {} {} {} {}", tile_version, source.content[0],
                               source.content[1], page, shape.pixels.x, shape.pixels.y));
  add_tiles(publishing, source, page, shape, levels, home);
  nlohmann::json entry{
      {"surface", surface_entry(world, fitted_within(flat.size, shape.pixels), shape.pixels)},
      {"basePixels", base},
      {"side", PyramidShape::tile_side},
      {"overlap", PyramidShape::overlap},
      {"levels", nlohmann::json::array()}};
  for (int level = levels - 1; level >= 0; --level) {
    entry["levels"].push_back({{"pixels", numbers(glm::dvec2(shape.pixels) * std::exp2(-level))},
                               {"folder", site_address(fmt::format("{}/{}", home, level))}});
  }
  return entry;
}

}  // namespace

nlohmann::json flat_entry(const Publishing& publishing, const Publication::Flat& flat,
                          const glm::mat4& world) {
  nlohmann::json entry{{"surface", surface_entry(world, flat.size,
                                                 size_within(flat.pixels, publishing.max_pixels))}};
  if (flat.picture.empty()) {
    return entry;
  }
  const Source source = picture_source(publishing.cache, flat.picture);
  nlohmann::json pages = nlohmann::json::array();
  try {
    for (int page = 0; page < std::max(flat.pages, 1); ++page) {
      pages.push_back(tiles_entry(publishing, source, page, flat, world));
    }
  } catch (const AssetError& error) {
    publishing.warn(fmt::format("warning: {}; the site lacks {}", error.what(),
                                pages.empty() ? "its finest detail" : "its pages from there on"));
  }
  if (!pages.empty()) {
    entry["surface"] = pages[std::min<std::size_t>(flat.page, pages.size() - 1)]["surface"];
    entry[flat.pages > 0 ? "pages" : "tiles"] = flat.pages > 0 ? pages : pages[0];
  }
  return entry;
}

}  // namespace vitrine::exhibits
