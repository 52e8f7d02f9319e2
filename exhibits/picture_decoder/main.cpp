// vitrine-pictures. assets/pictures/decoded_picture.cpp is the other side of its requests.
#include <algorithm>

#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "exhibits/decoding/serving.hpp"
#include "exhibits/picture_decoder/drawing.hpp"
#include "exhibits/picture_decoder/raster.hpp"

namespace vitrine::exhibits::decoder {
namespace {

glm::ivec2 pair_in(const nlohmann::json& fields, const char* key) {
  return {fields.at(key).at(0).get<int>(), fields.at(key).at(1).get<int>()};
}

DecoderMessage tell_facts(const PictureInput& input, int page) {
  if (is_drawing(input)) {
    const Drawing drawing = open_drawing(input, page);
    return {{{"size", {drawing.size.x, drawing.size.y}}, {"pages", drawing.pages}}};
  }
  const glm::ivec2 size = raster_size(input);
  return {{{"size", {size.x, size.y}}, {"pages", 1}}};
}

/// Replies with the size, then with strips of rows, and last with the warnings.
DecoderMessage send_rows(const PictureInput& input, glm::ivec2 wanted, bool uses_profile) {
  constexpr int strip_pixels = 1 << 18;
  Raster raster = open_raster(input, wanted);
  const vips::VImage image = as_srgb(raster.image, uses_profile, raster.warnings);
  const std::unique_ptr<VipsRegion, void (*)(void*)> region(vips_region_new(image.get_image()),
                                                            g_object_unref);
  send_early_reply({{{"size", {image.width(), image.height()}}}});
  const int rows = std::clamp(strip_pixels / image.width() / 16 * 16, 16, 128);
  const std::size_t row_bytes = std::size_t{4} * image.width();
  DecoderMessage strip;
  for (int top = 0; top < image.height(); top += rows) {
    const VipsRect area{0, top, image.width(), std::min(rows, image.height() - top)};
    if (vips_region_prepare(region.get(), &area) != 0) {
      throw vips::VError();
    }
    strip.bytes.clear();
    for (int y = top; y < top + area.height; ++y) {
      const VipsPel* row = region->data + (y - region->valid.top) * std::ptrdiff_t{region->bpl};
      strip.bytes.insert(strip.bytes.end(), row, row + row_bytes);
    }
    send_early_reply(strip);
  }
  return {{{"warnings", raster.warnings}}};
}

DecoderMessage answer(const DecoderMessage& request) {
  const nlohmann::json& fields = request.fields;
  const PictureInput input{fields.at("format"), fields.at("file"), request.bytes};
  const std::string task = fields.at("task");
  vips_error_clear();
  try {
    if (task == "facts") {
      return tell_facts(input, fields.at("page"));
    }
    if (task == "draw") {
      const Drawing drawing = open_drawing(input, fields.at("page"));
      return {{{"warnings", drawing.warnings}},
              drawn_pixels(drawing, pair_in(fields, "size"), pair_in(fields, "corner"),
                           pair_in(fields, "extent"))};
    }
    DecoderMessage last = send_rows(input, pair_in(fields, "size"), fields.at("uses_profile"));
    config::release_free_memory();
    return last;
  } catch (const vips::VError& error) {
    input.fail(error.what());
  }
}

}  // namespace
}  // namespace vitrine::exhibits::decoder

int main() try {
  using namespace vitrine;
  // libvips loads every module under its home, ImageMagick among them. A file has none under it.
  g_setenv("VIPSHOME", config::utf8(config::program_file()).c_str(), 1);
  if (VIPS_INIT("vitrine-pictures") != 0) {
    return 1;
  }
  vips_cache_set_max(0);  // it would keep files open, and give old pixels for a changed one
  vips_concurrency_set(2);
  constexpr std::size_t memory_bytes = std::size_t{4} << 30U;  // the largest HEIC needs most of it
  return exhibits::serve_requests(memory_bytes, exhibits::decoder::answer);
} catch (const std::exception&) {
  return 1;  // Vitrine reports a decoder that ends
}
