#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/media_decoder/ffmpeg.hpp"

namespace vitrine::media {

/// Whether its values need more than a matrix and a range to be taken as sRGB: it is HDR, or has
/// the primaries of BT.2020 or P3.
bool is_wide_color(AVColorPrimaries primaries, AVColorTransferCharacteristic transfer);

/// Brings such colours to sRGB. HDR's reference white (ITU-R BT.2408) comes out a little under
/// white, with the highlights rolled off above it.
class WideColors {
 public:
  WideColors(AVColorPrimaries primaries, AVColorTransferCharacteristic transfer);

  /// From RGBA of 16 bits to RGBA of 8.
  void convert(std::span<const std::uint16_t> from, std::span<std::uint8_t> to) const;

 private:
  std::array<float, 4096> linear_{};  // 1 is reference white
  std::array<std::uint8_t, 8192> encoded_{};
  glm::mat3 to_srgb_{1};
  bool is_hdr_;
};

}  // namespace vitrine::media
