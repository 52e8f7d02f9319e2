// HEIC and AVIF. libvips 8.14 passes over their "nclx" colours, so these go to libheif itself.
#include <algorithm>
#include <array>
#include <cmath>

#include <lcms2.h>
#include <libheif/heif.h>

#include "exhibits/picture_decoder/raster.hpp"

namespace vitrine::exhibits::decoder {
namespace {

using Profile = std::vector<std::uint8_t>;

class HeifFile {
 public:
  explicit HeifFile(const PictureInput& input) : input_(input), content_(input.content()) {
    std::size_t length = 0;
    const void* bytes = g_bytes_get_data(content_.get(), &length);
    check(heif_context_read_from_memory_without_copy(context_.get(), bytes, length, nullptr));
    heif_image_handle* primary = nullptr;
    check(heif_context_get_primary_image_handle(context_.get(), &primary));
    primary_.reset(primary);
  }

  heif_image_handle* primary() const { return primary_.get(); }
  int picture_count() const { return heif_context_get_number_of_top_level_images(context_.get()); }

  void check(const heif_error& error) const {
    if (error.code != heif_error_Ok) {
      input_.fail(error.message);
    }
  }

 private:
  const PictureInput& input_;
  std::shared_ptr<GBytes> content_;
  std::unique_ptr<heif_context, void (*)(heif_context*)> context_{heif_context_alloc(),
                                                                  heif_context_free};
  std::unique_ptr<heif_image_handle, void (*)(const heif_image_handle*)> primary_{
      nullptr, heif_image_handle_release};
};

bool is_high_range(heif_transfer_characteristics transfer) {
  return transfer == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ ||
         transfer == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG;
}

/// The light of a signal, where paper is 1: ITU-R BT.2100 and BT.2408.
double light_of(double signal, heif_transfer_characteristics transfer) {
  switch (transfer) {
    case heif_transfer_characteristic_linear:
      return signal;
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_M:
      return std::pow(signal, 2.2);
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_B_G:
      return std::pow(signal, 2.8);
    case heif_transfer_characteristic_ITU_R_BT_2100_0_PQ: {
      const double power = std::pow(signal, 1 / 78.84375);
      const double ratio = std::max(power - 0.8359375, 0.0) / (18.8515625 - 18.6875 * power);
      return std::pow(ratio, 1 / 0.1593017578125) * 10'000 / 203;
    }
    case heif_transfer_characteristic_ITU_R_BT_2100_0_HLG: {
      const double scene = signal <= 0.5
                               ? signal * signal / 3
                               : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
      return std::pow(scene, 1.2) * 1000 / 203;
    }
    default:  // browsers show the curves of video as sRGB's, too
      return signal <= 0.04045 ? signal / 12.92 : std::pow((signal + 0.055) / 1.055, 2.4);
  }
}

Profile profile_of(const heif_color_profile_nclx& stated) {
  const heif_color_profile_nclx& c = stated;
  cmsCIExyY white{0.3127, 0.329, 1};
  cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
  if (c.color_primary_white_y > 0) {
    white = {c.color_primary_white_x, c.color_primary_white_y, 1};
    primaries = {{c.color_primary_red_x, c.color_primary_red_y, 1},
                 {c.color_primary_green_x, c.color_primary_green_y, 1},
                 {c.color_primary_blue_x, c.color_primary_blue_y, 1}};
  }
  std::array<std::uint16_t, 1024> table{};
  for (std::size_t step = 0; step < table.size(); ++step) {
    const double light = light_of(static_cast<double>(step) / 1023, c.transfer_characteristics);
    table.at(step) = static_cast<std::uint16_t>(std::lround(std::min(light, 1.0) * 65535));
  }
  const std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)> curve(
      cmsBuildTabulatedToneCurve16(nullptr, table.size(), table.data()), cmsFreeToneCurve);
  const std::array curves{curve.get(), curve.get(), curve.get()};
  const std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)> profile(
      cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile);
  cmsUInt32Number length = 0;
  if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &length) == 0) {
    return {};
  }
  Profile bytes(length);
  cmsSaveProfileToMem(profile.get(), bytes.data(), &length);
  return bytes;
}

Profile heif_profile(const HeifFile& file, std::vector<std::string>& warnings) {
  Profile profile(heif_image_handle_get_raw_color_profile_size(file.primary()));
  if (!profile.empty()) {
    file.check(heif_image_handle_get_raw_color_profile(file.primary(), profile.data()));
    return profile;
  }
  heif_color_profile_nclx* stated = nullptr;
  if (heif_image_handle_get_nclx_color_profile(file.primary(), &stated).code != heif_error_Ok) {
    return {};
  }
  const std::unique_ptr<heif_color_profile_nclx, void (*)(heif_color_profile_nclx*)> owned(
      stated, heif_nclx_color_profile_free);
  if (is_high_range(stated->transfer_characteristics)) {
    warnings.emplace_back(
        "it is an HDR picture, and what is brighter than paper is shown as white");
  }
  return profile_of(*stated);
}

}  // namespace

glm::ivec2 heif_size(const PictureInput& input) {
  const HeifFile file(input);
  return {heif_image_handle_get_width(file.primary()),
          heif_image_handle_get_height(file.primary())};
}

Raster open_heif(const PictureInput& input) {
  using vips::VImage;
  const HeifFile file(input);
  const int bits = heif_image_handle_get_luma_bits_per_pixel(file.primary());
  const bool is_deep = bits > 8;
  const bool has_alpha = heif_image_handle_has_alpha_channel(file.primary()) != 0;
  const heif_chroma deep =
      has_alpha ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RRGGBB_LE;
  const heif_chroma plain = has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
  heif_image* decoded = nullptr;
  file.check(heif_decode_image(file.primary(), &decoded, heif_colorspace_RGB,
                               is_deep ? deep : plain, nullptr));
  Raster raster{std::shared_ptr<const heif_image>(decoded, heif_image_release)};

  int stride = 0;
  std::uint8_t* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
  const int width = heif_image_get_width(decoded, heif_channel_interleaved);
  const int height = heif_image_get_height(decoded, heif_channel_interleaved);
  const int bands = has_alpha ? 4 : 3;
  VImage image = VImage::new_from_memory(pixels, static_cast<std::size_t>(stride) * height,
                                         stride / (is_deep ? 2 : 1), height, 1,
                                         is_deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR)
                     .crop(0, 0, width * bands, height)
                     .bandfold(VImage::option()->set("factor", bands));
  if (is_deep) {
    image = image.linear(65535.0 / ((1 << bits) - 1), 0.5).cast(VIPS_FORMAT_USHORT);
  }
  image = image.copy(VImage::option()->set(
      "interpretation", is_deep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB));
  if (has_alpha && heif_image_handle_is_premultiplied_alpha(file.primary()) != 0) {
    image = image.unpremultiply().cast(image.format());
  }
  raster.image = image.copy();
  if (const Profile profile = heif_profile(file, raster.warnings); !profile.empty()) {
    vips_image_set_blob_copy(raster.image.get_image(), VIPS_META_ICC_NAME, profile.data(),
                             profile.size());
  }
  if (file.picture_count() > 1) {
    raster.warnings.emplace_back("only the main one of its pictures is shown");
  }
  return raster;
}

}  // namespace vitrine::exhibits::decoder
