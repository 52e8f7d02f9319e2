#include "exhibits/assets/pictures/color_conversion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>

#include <lcms2.h>

namespace vitrine::exhibits {
namespace {

using ColorProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
using ColorTransform = std::unique_ptr<void, void (*)(cmsHTRANSFORM)>;
using ToneCurve = std::array<std::uint8_t, 256>;

void apply_curve(render::Image& image, const ToneCurve& curve) {
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    for (std::size_t channel = at; channel < at + 3; ++channel) {
      image.pixels[channel] = curve[image.pixels[channel]];
    }
  }
}

// As in browsers, a gamma near 1/2.2 is taken to mean sRGB.
void apply_gamma(render::Image& image, double gamma) {
  const double exponent = 1 / (gamma * 2.2);
  if (std::abs(exponent - 1) < 0.05) {
    return;
  }
  ToneCurve curve{};
  for (int level = 0; level < 256; ++level) {
    curve[level] = static_cast<std::uint8_t>(std::lround(255 * std::pow(level / 255.0, exponent)));
  }
  apply_curve(image, curve);
}

void mix_plain_inks(render::Image& image, bool inverted) {
  const int flip = inverted ? 0 : 255;
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    const int paper = image.pixels[at + 3] ^ flip;
    for (std::size_t ink = at; ink < at + 3; ++ink) {
      image.pixels[ink] =
          static_cast<std::uint8_t>(((image.pixels[ink] ^ flip) * paper + 127) / 255);
    }
  }
}

// Most profiles are sRGB under another name, and a few colours tell at far less cost than all.
bool changes_colors(const ColorTransform& transform) {
  Bytes samples;
  for (int i = 0; i < 216; ++i) {
    for (const int step : {i % 6, i / 6 % 6, i / 36, 5}) {
      samples.push_back(static_cast<std::uint8_t>(step * 51));
    }
  }
  Bytes converted = samples;
  cmsDoTransform(transform.get(), converted.data(), converted.data(), 216);
  return !std::ranges::equal(samples, converted, [](int a, int b) { return std::abs(a - b) <= 1; });
}

bool apply_profile(render::Image& image, const PictureHeader& header) {
  const ColorProfile profile(
      cmsOpenProfileFromMem(header.icc_profile.data(),
                            static_cast<cmsUInt32Number>(header.icc_profile.size())),
      cmsCloseProfile);
  const ColorProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  if (!profile || !srgb) {
    return false;
  }
  const bool grey = !header.cmyk && cmsGetColorSpace(profile.get()) == cmsSigGrayData;
  const cmsUInt32Number inks = header.inverted_inks ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
  const cmsUInt32Number light = grey ? TYPE_GRAY_8 : TYPE_RGBA_8;
  const ColorTransform transform(
      cmsCreateTransform(profile.get(), header.cmyk ? inks : light, srgb.get(), TYPE_RGBA_8,
                         INTENT_RELATIVE_COLORIMETRIC,
                         cmsFLAGS_BLACKPOINTCOMPENSATION | (grey ? cmsFLAGS_NOOPTIMIZE : 0)),
      cmsDeleteTransform);
  if (!transform) {
    return false;
  }
  if (grey) {
    ToneCurve curve{};
    std::iota(curve.begin(), curve.end(), std::uint8_t{0});
    std::array<std::array<std::uint8_t, 4>, 256> colors{};
    cmsDoTransform(transform.get(), curve.data(), colors.data(), 256);
    std::ranges::transform(colors, curve.begin(), [](const auto& color) { return color[1]; });
    apply_curve(image, curve);
  } else if (header.cmyk || changes_colors(transform)) {
    // In place, so alpha stays as it is.
    cmsDoTransform(transform.get(), image.pixels.data(), image.pixels.data(),
                   static_cast<cmsUInt32Number>(image.pixels.size() / 4));
  }
  return true;
}

}  // namespace

bool convert_to_srgb(render::Image& image, const PictureHeader& header) {
  const bool converted = !header.icc_profile.empty() && apply_profile(image, header);
  if (header.cmyk) {
    if (!converted) {
      mix_plain_inks(image, header.inverted_inks);
    }
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
      image.pixels[alpha] = 255;
    }
  } else if (header.gamma > 0) {
    apply_gamma(image, header.gamma);
  }
  return converted || header.icc_profile.empty();
}

}  // namespace vitrine::exhibits
