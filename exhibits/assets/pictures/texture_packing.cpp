#define STB_DXT_IMPLEMENTATION
#define STB_DXT_STATIC

#include "exhibits/assets/pictures/texture_packing.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <stb/stb_dxt.h>

#include "render/texture_blocks.hpp"

namespace vitrine::exhibits {
namespace {

using render::block_side;
using render::Coding;
using BlockPixels = std::array<std::uint8_t, 64>;

// Past the image's edge, its last pixels are repeated.
BlockPixels block_at(const render::Image& image, int left, int top) {
  BlockPixels block;
  for (int y = 0; y < block_side; ++y) {
    const std::uint8_t* row =
        image.bytes().data() + std::size_t{4} * image.width * std::min(top + y, image.height - 1);
    for (int x = 0; x < block_side; ++x) {
      std::memcpy(&block[std::size_t{4} * (block_side * y + x)],
                  row + std::size_t{4} * std::min(left + x, image.width - 1), 4);
    }
  }
  return block;
}

void compress_block(BlockPixels block, Coding coding, std::uint8_t* out) {
  if (coding == Coding::bc5) {
    for (std::size_t pixel = 1; pixel < 16; ++pixel) {
      std::memcpy(&block[2 * pixel], &block[4 * pixel], 2);
    }
    stb_compress_bc5_block(out, block.data());
    return;
  }
  // Without alpha, stb_dxt asks that it be the same throughout.
  for (std::size_t alpha = 3; coding == Coding::bc1 && alpha < block.size(); alpha += 4) {
    block[alpha] = 255;
  }
  stb_compress_dxt_block(out, block.data(), coding == Coding::bc3 ? 1 : 0, STB_DXT_HIGHQUAL);
}

std::vector<std::uint8_t> compressed(const render::Image& image, Coding coding, JobSystem& jobs) {
  constexpr int rows_in_a_job = 256;
  std::vector<std::uint8_t> blocks(render::coded_bytes(image.width, image.height, coding));
  jobs.for_each((image.height + rows_in_a_job - 1) / rows_in_a_job, [&](std::size_t job) {
    const int first = static_cast<int>(job) * rows_in_a_job;
    std::uint8_t* out = blocks.data() + render::coded_bytes(image.width, first, coding);
    for (int top = first; top < std::min(first + rows_in_a_job, image.height); top += block_side) {
      for (int left = 0; left < image.width; left += block_side) {
        compress_block(block_at(image, left, top), coding, out);
        out += render::bytes_in_a_block(coding);
      }
    }
  });
  return blocks;
}

render::Image packed_image(const render::Image& image, Coding coding, JobSystem& jobs) {
  const std::span<const std::uint8_t> plain = image.bytes();
  return {.width = image.width,
          .height = image.height,
          .format = image.format,
          .packed =
              render::SharedBytes(coding == Coding::plain ? std::vector(plain.begin(), plain.end())
                                                          : compressed(image, coding, jobs)),
          .coding = coding};
}

}  // namespace

bool is_worth_compressing(const render::Image& image) {
  constexpr int least_side = 128;
  return image.format != render::PixelFormat::single8 &&
         std::min(image.width, image.height) >= least_side / 2 &&
         std::max(image.width, image.height) >= least_side;
}

std::shared_ptr<const render::Texture> packed_texture(const render::Texture& texture, Coding coding,
                                                      JobSystem& jobs) {
  render::Texture packed{.original = texture.original};
  for (const render::Image& level : texture.levels) {
    packed.levels.push_back(packed_image(level, coding, jobs));
  }
  return std::make_shared<const render::Texture>(std::move(packed));
}

std::shared_ptr<const render::Texture> packed_mipmaps(render::Image image, Coding coding,
                                                      JobSystem& jobs) {
  render::Texture packed{{packed_image(image, coding, jobs)}};
  while (std::max(image.width, image.height) > 1) {
    image = render::halved(image);
    packed.levels.push_back(packed_image(image, coding, jobs));
  }
  return std::make_shared<const render::Texture>(std::move(packed));
}

std::size_t bytes_saved_by(Coding coding, const render::Texture& texture) {
  std::size_t saved = 0;
  for (const render::Image& level : texture.levels) {
    const std::size_t plain = render::coded_bytes(level.width, level.height, Coding::plain);
    saved += plain - std::min(plain, render::coded_bytes(level.width, level.height, coding));
  }
  return saved;
}

}  // namespace vitrine::exhibits
