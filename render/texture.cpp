#include "render/texture.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "render/color.hpp"

namespace vitrine::render {
namespace {

constexpr std::uint32_t linear_steps = 8191;

struct SrgbTables {
  std::array<std::uint16_t, 256> decode{};
  std::array<std::uint8_t, linear_steps + 1> encode{};
};

const SrgbTables& srgb_tables() {
  static const SrgbTables tables = [] {
    SrgbTables made;
    for (std::size_t i = 0; i < made.decode.size(); ++i) {
      made.decode[i] = static_cast<std::uint16_t>(
          std::lround(linear_from_srgb(static_cast<float>(i) / 255) * linear_steps));
    }
    for (std::size_t i = 0; i < made.encode.size(); ++i) {
      made.encode[i] = static_cast<std::uint8_t>(
          std::lround(srgb_from_linear(static_cast<float>(i) / linear_steps) * 255));
    }
    return made;
  }();
  return tables;
}

using Quad = std::array<const std::uint8_t*, 4>;

std::uint8_t mean_of(const Quad& quad, int channel) {
  return static_cast<std::uint8_t>(
      (quad[0][channel] + quad[1][channel] + quad[2][channel] + quad[3][channel] + 2) / 4);
}

// The weight of alpha keeps the colour of unseen pixels from bleeding into an edge.
void average_colors(const Quad& quad, const SrgbTables& tables, std::uint8_t* out) {
  const bool even =
      quad[0][3] == quad[1][3] && quad[0][3] == quad[2][3] && quad[0][3] == quad[3][3];
  if (even) {
    const auto mean = [&](int channel) {
      const auto& linear = tables.decode;
      return tables.encode[(linear[quad[0][channel]] + linear[quad[1][channel]] +
                            linear[quad[2][channel]] + linear[quad[3][channel]] + 2U) /
                           4];
    };
    const std::array<std::uint8_t, 4> pixel{mean(0), mean(1), mean(2), quad[0][3]};
    std::memcpy(out, pixel.data(), pixel.size());
    return;
  }
  for (int channel = 0; channel < 3; ++channel) {
    std::uint32_t sum = 0;
    std::uint32_t weights = 0;
    for (const std::uint8_t* pixel : quad) {
      sum += pixel[3] * tables.decode[pixel[channel]];
      weights += pixel[3];
    }
    out[channel] = tables.encode[sum / weights];
  }
  out[3] = mean_of(quad, 3);
}

}  // namespace

std::size_t bytes_of(const Texture& texture) {
  std::size_t bytes = 0;
  for (const Image& level : texture.levels) {
    bytes += level.bytes().size();
  }
  return bytes;
}

Image halved(const Image& image) {
  const int channels = channels_of(image.format);
  Image half{std::max(image.width / 2, 1), std::max(image.height / 2, 1), image.format, {}};
  half.pixels.resize(static_cast<std::size_t>(half.width) * half.height * channels);
  const SrgbTables& tables = srgb_tables();
  const std::size_t row_bytes = static_cast<std::size_t>(image.width) * channels;
  const std::size_t right = image.width > 1 ? channels : 0;
  const std::size_t down = image.height > 1 ? row_bytes : 0;
  std::uint8_t* out = half.pixels.data();
  for (int y = 0; y < half.height; ++y) {
    const std::uint8_t* in = image.pixels.data() + 2 * row_bytes * y;
    for (int x = 0; x < half.width; ++x, in += 2 * right, out += channels) {
      const Quad quad{in, in + right, in + down, in + down + right};
      if (image.format == PixelFormat::srgb8) {
        average_colors(quad, tables, out);
        continue;
      }
      for (int channel = 0; channel < channels; ++channel) {
        out[channel] = mean_of(quad, channel);
      }
    }
  }
  return half;
}

std::vector<Image> mipmaps_of(Image image, int max_levels) {
  std::vector<Image> levels;
  levels.push_back(std::move(image));
  while (std::ssize(levels) < max_levels &&
         std::max(levels.back().width, levels.back().height) > 1) {
    levels.push_back(halved(levels.back()));
  }
  return levels;
}

std::shared_ptr<const Texture> share(Image image, int max_levels) {
  return std::make_shared<const Texture>(Texture{mipmaps_of(std::move(image), max_levels)});
}

}  // namespace vitrine::render
