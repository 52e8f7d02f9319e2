#include "exhibits/assets/pictures/color_conversion.hpp"

#include <array>
#include <memory>

#include <lcms2.h>

#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using OpenProfile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;

Bytes saved(const OpenProfile& profile) {
  cmsUInt32Number size = 0;
  REQUIRE(cmsSaveProfileToMem(profile.get(), nullptr, &size));
  Bytes bytes(size);
  REQUIRE(cmsSaveProfileToMem(profile.get(), bytes.data(), &size));
  return bytes;
}

Bytes linear_grey_profile() {
  const std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)> curve(cmsBuildGamma(nullptr, 1),
                                                                     cmsFreeToneCurve);
  return saved({cmsCreateGrayProfile(cmsD50_xyY(), curve.get()), cmsCloseProfile});
}

// A press on which every ink is grey: cyan alone leaves a lightness of 50, and black none.
Bytes grey_press_profile() {
  std::vector<cmsUInt16Number> corners;
  for (int inks = 0; inks < 16; ++inks) {
    const double unblackened = inks >= 8 ? 50 : 100;
    const cmsCIELab color{inks % 2 == 1 ? 0 : unblackened, 0, 0};
    std::array<cmsUInt16Number, 3> encoded{};
    cmsFloat2LabEncoded(encoded.data(), &color);
    corners.insert(corners.end(), encoded.begin(), encoded.end());
  }
  const std::unique_ptr<cmsPipeline, void (*)(cmsPipeline*)> table(cmsPipelineAlloc(nullptr, 4, 3),
                                                                   cmsPipelineFree);
  for (cmsStage* stage : {cmsStageAllocToneCurves(nullptr, 4, nullptr),
                          cmsStageAllocCLut16bit(nullptr, 2, 4, 3, corners.data()),
                          cmsStageAllocToneCurves(nullptr, 3, nullptr)}) {
    REQUIRE(cmsPipelineInsertStage(table.get(), cmsAT_END, stage));
  }
  const OpenProfile profile(cmsCreateProfilePlaceholder(nullptr), cmsCloseProfile);
  cmsSetProfileVersion(profile.get(), 4.3);
  cmsSetDeviceClass(profile.get(), cmsSigInputClass);
  cmsSetColorSpace(profile.get(), cmsSigCmykData);
  cmsSetPCS(profile.get(), cmsSigLabData);
  REQUIRE(cmsWriteTag(profile.get(), cmsSigAToB0Tag, table.get()));
  return saved(profile);
}

void check_pixel(const render::Image& image, const std::array<int, 4>& wanted) {
  for (std::size_t channel = 0; channel < 4; ++channel) {
    CHECK(int{image.pixels.at(channel)} == Approx(wanted.at(channel)).margin(2));
  }
}

TEST_CASE("a grey profile's curve is applied, and alpha is kept") {
  render::Image image{1, 1, render::PixelFormat::srgb8, {128, 128, 128, 77}};
  CHECK(convert_to_srgb(image, {.icc_profile = linear_grey_profile()}));
  check_pixel(image, {188, 188, 188, 77});
}

TEST_CASE("inks are mixed by their profile, whichever way up they are stored") {
  const bool inverted = GENERATE(false, true);
  const Bytes cyan = inverted ? Bytes{0, 255, 255, 255} : Bytes{255, 0, 0, 0};
  render::Image image{1, 1, render::PixelFormat::srgb8, cyan};
  CHECK(convert_to_srgb(
      image, {.icc_profile = grey_press_profile(), .cmyk = true, .inverted_inks = inverted}));
  check_pixel(image, {119, 119, 119, 255});
}

TEST_CASE("a profile for other channels than the picture's is reported and passed over") {
  render::Image inks{1, 1, render::PixelFormat::srgb8, {255, 0, 0, 0}};
  CHECK_FALSE(convert_to_srgb(inks, {.icc_profile = linear_grey_profile(), .cmyk = true}));
  check_pixel(inks, {0, 255, 255, 255});
  render::Image light{1, 1, render::PixelFormat::srgb8, {10, 20, 30, 255}};
  CHECK_FALSE(convert_to_srgb(light, {.icc_profile = grey_press_profile()}));
  check_pixel(light, {10, 20, 30, 255});
}

}  // namespace
}  // namespace vitrine::exhibits
