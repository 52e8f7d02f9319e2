#pragma once

#include <span>

#include "render/texture.hpp"

namespace vitrine::render {

inline constexpr int block_side = 4;

constexpr std::size_t blocks_in(int pixels) {
  return (pixels + block_side - 1) / block_side;
}

/// For any coding but `plain`.
constexpr std::size_t bytes_in_a_block(Coding coding) {
  return coding == Coding::bc1 ? 8 : 16;
}

/// What an RGBA image of that size takes.
constexpr std::size_t coded_bytes(int width, int height, Coding coding) {
  return coding == Coding::plain ? std::size_t{4} * width * height
                                 : blocks_in(width) * blocks_in(height) * bytes_in_a_block(coding);
}

/// Writes the RGBA that a GPU would sample from `rows` rows of a compressed image, for one that
/// cannot. `first_row` is that of a block.
void decode_blocks(const Image& image, int first_row, int rows, std::uint8_t* out);

}  // namespace vitrine::render
