#pragma once

#include <optional>
#include <string_view>

#include "config/table.hpp"
#include "exhibits/plan/floor_plan.hpp"

namespace vitrine::exhibits {

/// Reads a map from a text or from a list of rows, and pads those that are short. A character that
/// is not among `known` is reported with `advice`, and so is a map past the limit.
std::optional<TileMap> read_tile_map(const config::Value& rows, std::string_view known,
                                     std::string_view advice, config::Diagnostics& diagnostics);

/// Where a tile of that map was written. It takes as long as the map is large.
config::SourcePlace place_of_tile(const config::Value& rows, const glm::ivec2& tile);

}  // namespace vitrine::exhibits
