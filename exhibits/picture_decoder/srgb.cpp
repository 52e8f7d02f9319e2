// It follows assets/pictures/color_conversion.cpp, so that a TIFF and its JPEG look alike.
#include <array>
#include <cmath>
#include <optional>
#include <stdexcept>

#include <glm/gtc/type_ptr.hpp>
#include <lcms2.h>

#include "exhibits/picture_decoder/raster.hpp"

namespace vitrine::exhibits::decoder {
namespace {

using vips::VImage;
using OpenProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;

VImage seen_as(const VImage& image, VipsInterpretation interpretation) {
  return image.copy(VImage::option()->set("interpretation", interpretation));
}

VImage in_eight_bits(const VImage& samples) {
  const auto scaled = [&](double white) {
    return samples.linear(255 / white, 0.5, VImage::option()->set("uchar", true));
  };
  switch (samples.format()) {
    case VIPS_FORMAT_UCHAR:
      return samples;
    case VIPS_FORMAT_USHORT:
      return scaled(65535);
    case VIPS_FORMAT_SHORT:  // the alpha of Lab
      return scaled(32767);
    default:
      return scaled(1);
  }
}

/// Of a profile that is three curves and a matrix.
glm::dmat3 xyz_from_rgb(cmsHPROFILE profile) {
  glm::dmat3 matrix(1);
  int channel = 0;
  for (const auto tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
    if (const auto* colorant = static_cast<cmsCIEXYZ*>(cmsReadTag(profile, tag))) {
      matrix[channel] = {colorant->X, colorant->Y, colorant->Z};
    }
    ++channel;
  }
  return matrix;
}

VImage from_linear(const VImage& light, const glm::dmat3& xyz_from_light) {
  const OpenProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  glm::dmat3 rows = glm::transpose(glm::inverse(xyz_from_rgb(srgb.get())) * xyz_from_light);
  const VImage linear = light.recomb(VImage::new_matrix(3, 3, glm::value_ptr(rows), 9));
  return seen_as(linear, VIPS_INTERPRETATION_scRGB).scRGB2sRGB();
}

/// Little CMS takes 16-bit RGB through a coarse table, which is far out in saturated colours. Most
/// profiles are three curves and a matrix, which can be applied exactly.
std::optional<VImage> by_curves_and_matrix(const VImage& colors, cmsHPROFILE profile) {
  if (colors.format() != VIPS_FORMAT_USHORT || colors.bands() != 3 ||
      cmsIsMatrixShaper(profile) == 0 ||
      cmsIsCLUT(profile, INTENT_RELATIVE_COLORIMETRIC, LCMS_USED_AS_INPUT) != 0) {
    return std::nullopt;
  }
  constexpr std::array curve_tags{cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag};
  constexpr int levels = 65536;
  std::vector<glm::vec3> light(levels);
  for (int channel = 0; channel < 3; ++channel) {
    const auto* curve = static_cast<cmsToneCurve*>(cmsReadTag(profile, curve_tags.at(channel)));
    if (curve == nullptr) {
      return std::nullopt;
    }
    for (int level = 0; level < levels; ++level) {
      light[level][channel] = cmsEvalToneCurveFloat(curve, static_cast<float>(level) / 65535);
    }
  }
  const VImage table(vips_image_new_from_memory_copy(light.data(), levels * sizeof(glm::vec3),
                                                     levels, 1, 3, VIPS_FORMAT_FLOAT));
  return from_linear(colors.maplut(table), xyz_from_rgb(profile));
}

std::optional<VImage> by_profile(VImage colors) {
  std::size_t length = 0;
  const void* bytes = colors.get_blob(VIPS_META_ICC_NAME, &length);
  const OpenProfile profile(cmsOpenProfileFromMem(bytes, static_cast<cmsUInt32Number>(length)),
                            cmsCloseProfile);
  if (!profile || vips_icc_is_compatible_profile(colors.get_image(), bytes, length) == 0) {
    return std::nullopt;
  }
  if (vips_band_format_isfloat(colors.format()) != 0) {
    colors = seen_as(colors.linear(65535, 0.5).cast(VIPS_FORMAT_USHORT),
                     colors.bands() == 1 ? VIPS_INTERPRETATION_GREY16 : VIPS_INTERPRETATION_RGB16);
  }
  if (std::optional<VImage> exact = by_curves_and_matrix(colors, profile.get())) {
    return exact;
  }
  return colors.icc_transform("srgb", VImage::option()
                                          ->set("embedded", true)
                                          ->set("intent", VIPS_INTENT_RELATIVE)
                                          ->set("black_point_compensation", true)
                                          ->set("depth", 8));
}

VImage without_profile(VImage colors) {
  if (colors.bands() == 1) {
    colors = VImage::bandjoin({colors, colors, colors});
  }
  if (vips_band_format_isfloat(colors.format()) != 0) {
    return seen_as(colors, VIPS_INTERPRETATION_scRGB).scRGB2sRGB();
  }
  colors = in_eight_bits(colors);
  if (colors.bands() == 4) {
    const VImage paper = colors.invert();
    return (paper.extract_band(0, VImage::option()->set("n", 3)) * paper[3])
        .linear(1.0 / 255, 0.5, VImage::option()->set("uchar", true));
  }
  return colors;
}

VImage srgb_colors(const VImage& colors, bool uses_profile, std::vector<std::string>& warnings) {
  if (colors.interpretation() == VIPS_INTERPRETATION_LAB ||
      colors.interpretation() == VIPS_INTERPRETATION_LABS) {
    // A TIFF's Lab is under D50, as a profile's is. `colourspace` would take it for D65.
    const std::vector<double> white{cmsD50X, cmsD50Y, cmsD50Z};
    return from_linear(
        colors.colourspace(VIPS_INTERPRETATION_LAB).Lab2XYZ(VImage::option()->set("temp", white)),
        glm::dmat3(1));
  }
  if (colors.format() != VIPS_FORMAT_UCHAR && colors.format() != VIPS_FORMAT_USHORT &&
      vips_band_format_isfloat(colors.format()) == 0) {
    throw std::runtime_error(
        "its samples are signed or 32-bit numbers, which have no agreed colour; save it as 8- or "
        "16-bit RGB");
  }
  if (uses_profile && colors.get_typeof(VIPS_META_ICC_NAME) != 0) {
    if (std::optional<VImage> converted = by_profile(colors)) {
      return *converted;
    }
    warnings.emplace_back("its colour profile cannot be used, so its colours may be off");
  }
  return without_profile(colors);
}

}  // namespace

VImage as_srgb(VImage image, bool uses_profile, std::vector<std::string>& warnings) {
  if (image.coding() == VIPS_CODING_LABQ) {
    image = image.LabQ2Lab();
  }
  const bool is_inks = image.interpretation() == VIPS_INTERPRETATION_CMYK && image.bands() >= 4;
  const int lights = image.bands() < 3 ? 1 : 3;
  const int count = is_inks ? 4 : lights;
  const VImage colors =
      srgb_colors(image.extract_band(0, VImage::option()->set("n", count)), uses_profile, warnings);
  return image.bands() > count ? colors.bandjoin(in_eight_bits(image[count]))
                               : colors.bandjoin(255);
}

}  // namespace vitrine::exhibits::decoder
