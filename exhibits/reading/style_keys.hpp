#pragma once

#include <cstdint>
#include <optional>

#include "config/table.hpp"
#include "exhibits/reading/checked_fonts.hpp"
#include "exhibits/scene/house_style.hpp"

namespace vitrine::exhibits {

/// A [style] table. A logo that is not there is reported with `missing` severity.
HouseStyle read_house_style(const config::Table& style, config::Severity missing,
                            CheckedFonts& fonts);

/// `frame` and `mount`, of [style] or of an exhibit.
FrameStyle read_frame_style(const config::Table& table, const FrameStyle& otherwise);

/// `wall_color` in either spelling, as 0xRRGGBB.
std::optional<std::uint32_t> read_wall_color(const config::Table& table);

}  // namespace vitrine::exhibits
