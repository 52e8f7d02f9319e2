#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "config/diagnostics.hpp"

namespace vitrine::exhibits {

enum class Moulding { none, black, white, oak, walnut, gilt };

/// What surrounds a picture.
struct FrameStyle {
  Moulding moulding = Moulding::walnut;
  float mount = 0;  // the width of the mat, in metres

  bool operator==(const FrameStyle&) const = default;
};

/// The [style] table. Colours are 0xRRGGBB, and whatever is empty was not given.
struct HouseStyle {
  std::filesystem::path logo;
  config::SourcePlace logo_place;
  std::string font;  // for TextStyle::font: a family, or the path of `font_file`
  std::filesystem::path font_file;
  config::SourcePlace font_place;
  std::optional<std::uint32_t> accent;
  std::optional<std::uint32_t> wall_color;
  FrameStyle frame;
};

}  // namespace vitrine::exhibits
