#include <cmath>

#include "exhibits/assets/pictures/texture_packing.hpp"
#include "exhibits/cache/prepared.hpp"
#include "render/texture_blocks.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using render::Coding;

TEST_CASE("blocks decode to the pixels that they were made from, at sizes that are not whole") {
  render::Image image{37, 22, render::PixelFormat::linear8};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      for (const int level : {6 * x, 250 - 5 * x, 40 + 3 * x, 11 * y}) {
        image.pixels.push_back(static_cast<std::uint8_t>(level));
      }
    }
  }
  const Coding coding = GENERATE(Coding::bc1, Coding::bc3, Coding::bc5);
  const auto texture = packed_mipmaps(image, coding, inline_jobs());
  CHECK(texture->levels.size() == 6);
  CHECK(texture->levels[0].packed.size() == (coding == Coding::bc1 ? 480 : 960));
  std::vector<std::uint8_t> decoded(image.pixels.size());
  render::decode_blocks(texture->levels[0], 0, 8, decoded.data());
  render::decode_blocks(texture->levels[0], 8, 14, &decoded[std::size_t{4} * 37 * 8]);
  int worst = 0;
  for (std::size_t at = 0; at < decoded.size(); ++at) {
    int wanted = at % 4 == 3 && coding != Coding::bc3 ? 255 : image.pixels[at];
    wanted = at % 4 == 2 && coding == Coding::bc5 ? 0 : wanted;
    worst = std::max(worst, std::abs(decoded[at] - wanted));
  }
  CHECK(worst <= 6);
}

TEST_CASE("a model's long texture is read again for its sharp grades, and outlasts the cache") {
  const SampleFolder files;
  files.write_picture("long.png", 9000, 150);
  files.write("strip.mtl", "newmtl paint\nmap_Kd long.png\n");
  const std::filesystem::path file =
      files.write("strip.obj",
                  "mtllib strip.mtl\nusemtl paint\nv 0 0 0\nv 60 0 0\nv 0 1 0\n"
                  "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
  const std::filesystem::path folder = file.parent_path() / "cache";
  DiskCache cache(folder, GENERATE(0, 100'000'000));
  const Source source = source_of(cache, file, model_file_states(file));
  const auto at = [&](int resolution, Packing packing) {
    return prepared_model(cache, source, glm::mat3(1), {resolution, false, packing});
  };
  const auto top_of = [](const GradedModel& model) {
    return model.parts.at(0).material->base_color_map.texture->levels.at(0);
  };
  CHECK(top_of(at(Grade::finest, Packing::none)).pixels.size() == std::size_t{4} * 4096 * 68);
  const TextureCosts costs = at(Grade::finest, Packing::lossless).textures;
  CHECK(costs.longest_side == 9000);
  CHECK(costs.texels_per_pixel == Approx(1.5).margin(0.1));
  CHECK(top_of(at(8192, Packing::blocks)).width == 8192);

  const GradedModel sharpest = at(Grade::sharpest, Packing::blocks);
  CHECK(sharpest.memory_bytes == Approx(costs.sharp_bytes[1]).epsilon(0.05));
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  const render::Image top = top_of(sharpest);
  REQUIRE(top.coding == Coding::bc1);
  CHECK(top.width == 9000);
  std::vector<std::uint8_t> last_rows(std::size_t{4} * 9000 * 2);
  render::decode_blocks(top, 148, 2, last_rows.data());
  CHECK(last_rows.end()[-2] == Approx(128).margin(1));
}

}  // namespace
}  // namespace vitrine::exhibits
