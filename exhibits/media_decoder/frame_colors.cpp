#include "exhibits/media_decoder/frame_colors.hpp"

#include <algorithm>
#include <cmath>

#include "render/color.hpp"

namespace vitrine::media {
namespace {

constexpr float reference_white_nits = 203;

bool is_hdr(AVColorTransferCharacteristic transfer) {
  return transfer == AVCOL_TRC_SMPTE2084 || transfer == AVCOL_TRC_ARIB_STD_B67;
}

// The two curves of ITU-R BT.2100.
float nits_of_pq(float signal) {
  const float root = std::pow(signal, 1 / 78.84375F);
  return 10'000 * std::pow(std::max(root - 0.8359375F, 0.0F) / (18.8515625F - 18.6875F * root),
                           1 / 0.1593017578125F);
}

float nits_of_hlg(float signal) {
  const float scene = signal <= 0.5F
                          ? signal * signal / 3
                          : (std::exp((signal - 0.55991073F) / 0.17883277F) + 0.28466892F) / 12;
  return 1'000 * std::pow(scene, 1.2F);
}

}  // namespace

bool is_wide_color(AVColorPrimaries primaries, AVColorTransferCharacteristic transfer) {
  return is_hdr(transfer) || primaries == AVCOL_PRI_BT2020 || primaries == AVCOL_PRI_SMPTE432;
}

WideColors::WideColors(AVColorPrimaries primaries, AVColorTransferCharacteristic transfer)
    : is_hdr_(is_hdr(transfer)) {
  for (std::size_t index = 0; index < linear_.size(); ++index) {
    const float signal = static_cast<float>(index) / static_cast<float>(linear_.size() - 1);
    const float nits = transfer == AVCOL_TRC_SMPTE2084 ? nits_of_pq(signal) : nits_of_hlg(signal);
    linear_[index] = is_hdr_ ? nits / reference_white_nits : render::linear_from_srgb(signal);
  }
  for (std::size_t index = 0; index < encoded_.size(); ++index) {
    const float linear = static_cast<float>(index) / static_cast<float>(encoded_.size() - 1);
    encoded_[index] =
        static_cast<std::uint8_t>(std::lround(255 * render::srgb_from_linear(linear)));
  }
  if (primaries == AVCOL_PRI_SMPTE432) {
    to_srgb_ = {1.2249F, -0.0421F, -0.0196F, -0.2249F, 1.0421F, -0.0786F, 0, 0, 1.0983F};
  } else if (primaries != AVCOL_PRI_BT709) {
    to_srgb_ = {1.6605F,  -0.1246F, -0.0182F, -0.5876F, 1.1329F,
                -0.1006F, -0.0728F, -0.0083F, 1.1187F};
  }
}

void WideColors::convert(std::span<const std::uint16_t> from, std::span<std::uint8_t> to) const {
  constexpr float knee = 0.6F;
  const auto top = static_cast<float>(encoded_.size() - 1);
  for (std::size_t at = 0; at < to.size(); at += 4) {
    glm::vec3 color = to_srgb_ * glm::vec3(linear_[from[at] >> 4U], linear_[from[at + 1] >> 4U],
                                           linear_[from[at + 2] >> 4U]);
    if (const float peak = std::max({color.r, color.g, color.b}); is_hdr_ && peak > knee) {
      color *= (1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee)) / peak;
    }
    const glm::ivec3 steps(glm::clamp(color, 0.0F, 1.0F) * top + 0.5F);
    to[at] = encoded_[steps.r];
    to[at + 1] = encoded_[steps.g];
    to[at + 2] = encoded_[steps.b];
    to[at + 3] = 255;
  }
}

}  // namespace vitrine::media
