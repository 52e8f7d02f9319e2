#include "render/texture_blocks.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <glm/gtc/type_precision.hpp>

namespace vitrine::render {
namespace {

using BlockTexels = std::array<glm::u8vec4, 16>;

std::uint64_t little_endian(const std::uint8_t* bytes, int count) {
  std::uint64_t value = 0;
  for (int index = count - 1; index >= 0; --index) {
    value = value << 8U | bytes[index];
  }
  return value;
}

glm::ivec3 color_of_565(std::uint64_t code) {
  const glm::ivec3 steps(code >> 11U, code >> 5U & 63U, code & 31U);
  return (steps * 255 + glm::ivec3(15, 31, 15)) / glm::ivec3(31, 63, 31);
}

void decode_colors(const std::uint8_t* block, Coding coding, BlockTexels& texels) {
  const std::uint64_t first = little_endian(block, 2);
  const std::uint64_t second = little_endian(block + 2, 2);
  const glm::ivec3 a = color_of_565(first);
  const glm::ivec3 b = color_of_565(second);
  const bool thirds = first > second || coding == Coding::bc3;
  const std::array<glm::u8vec4, 4> palette{{{a, 255},
                                            {b, 255},
                                            {thirds ? (2 * a + b) / 3 : (a + b) / 2, 255},
                                            {thirds ? (a + 2 * b) / 3 : glm::ivec3(0), 255}}};
  std::uint64_t choices = little_endian(block + 4, 4);
  for (glm::u8vec4& texel : texels) {
    texel = palette[choices & 3U];
    choices >>= 2U;
  }
}

void decode_channel(const std::uint8_t* block, int channel, BlockTexels& texels) {
  std::array<std::uint8_t, 8> palette{block[0], block[1], 0, 0, 0, 0, 0, 255};
  const int steps = block[0] > block[1] ? 7 : 5;
  for (int step = 1; step < steps; ++step) {
    palette[step + 1] =
        static_cast<std::uint8_t>(((steps - step) * block[0] + step * block[1]) / steps);
  }
  std::uint64_t choices = little_endian(block + 2, 6);
  for (glm::u8vec4& texel : texels) {
    texel[channel] = palette[choices & 7U];
    choices >>= 3U;
  }
}

BlockTexels decoded_block(const std::uint8_t* block, Coding coding) {
  BlockTexels texels{};
  if (coding == Coding::bc1) {
    decode_colors(block, coding, texels);
  } else if (coding == Coding::bc3) {
    decode_colors(block + 8, coding, texels);
    decode_channel(block, 3, texels);
  } else {
    texels.fill({0, 0, 0, 255});
    decode_channel(block, 0, texels);
    decode_channel(block + 8, 1, texels);
  }
  return texels;
}

}  // namespace

void decode_blocks(const Image& image, int first_row, int rows, std::uint8_t* out) {
  const std::uint8_t* block =
      image.bytes().data() + coded_bytes(image.width, first_row, image.coding);
  for (int top = 0; top < rows; top += block_side) {
    for (int left = 0; left < image.width; left += block_side) {
      const BlockTexels texels = decoded_block(block, image.coding);
      block += bytes_in_a_block(image.coding);
      for (int y = 0; y < std::min(block_side, rows - top); ++y) {
        std::memcpy(out + 4 * (static_cast<std::size_t>(top + y) * image.width + left),
                    &texels[std::size_t{block_side} * y],
                    sizeof texels[0] * std::min(block_side, image.width - left));
      }
    }
  }
}

}  // namespace vitrine::render
