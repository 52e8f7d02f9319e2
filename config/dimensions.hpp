#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace vitrine::config {

/// One set of sides, in metres, as a catalogue gives it for a whole piece or for a part.
struct Measurement {
  /// In the order of how nearly each is what a photograph or a scan shows.
  enum class Part { image, whole, sheet, other, surround };

  Part part = Part::whole;  // a frame, a mount, a base or a rim is a `surround`
  std::optional<double> height;
  std::optional<double> width;
  std::optional<double> depth;
  std::optional<double> length;
  std::optional<double> diameter;
  /// False if a number is ambiguous or has no unit, or if inches and centimetres disagree.
  bool is_sound = true;
};

/// Reads dimensions as museums write them: "44.5 × 39 cm (17 1/2 × 15 3/8 in.)", "H. 12 cm,
/// Diam. 8 cm" or "Image: 20 x 30 cm; Framed: 40 x 50 cm". Sides that are not named are height,
/// width and depth, in that order. Weights and durations are passed over.
std::vector<Measurement> parse_dimensions(std::string_view text);

}  // namespace vitrine::config
