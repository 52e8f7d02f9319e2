#include "exhibits/assets/pictures/shrinking.hpp"

#include <algorithm>
#include <array>

#include "exhibits/assets/pictures/codecs.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int encoding_steps = 8191;

/// Between stored bytes and values that may be averaged.
class PixelCoding {
 public:
  explicit PixelCoding(bool color) : color_(color) {
    for (int level = 0; level < 256; ++level) {
      const float value = static_cast<float>(level) / 255;
      decoded_[level] = color ? render::linear_from_srgb(value) : value;
      // Never quite zero, so that an unseen area keeps its colour.
      opacity_[level] = std::max(value, 1e-5F);
    }
    for (int step = 0; step <= encoding_steps; ++step) {
      const float value = static_cast<float>(step) / encoding_steps;
      encoded_[step] = static_cast<std::uint8_t>(
          std::lround(255 * (color ? render::srgb_from_linear(value) : value)));
    }
  }

  glm::vec4 decode(const std::uint8_t* pixel) const {
    const float alpha = opacity_[pixel[3]];
    const float weight = color_ ? alpha : 1;
    return {decoded_[pixel[0]] * weight, decoded_[pixel[1]] * weight, decoded_[pixel[2]] * weight,
            alpha};
  }

  void encode(const glm::vec4& mean, std::uint8_t* pixel) const {
    const glm::ivec3 steps(glm::vec3(mean) * (encoding_steps / (color_ ? mean.a : 1)) + 0.5F);
    for (int channel = 0; channel < 3; ++channel) {
      pixel[channel] = encoded_[std::clamp(steps[channel], 0, encoding_steps)];
    }
    pixel[3] = static_cast<std::uint8_t>(std::min(mean.a * 255 + 0.5F, 255.0F));
  }

 private:
  bool color_;
  std::array<float, 256> decoded_{};
  std::array<float, 256> opacity_{};
  std::array<std::uint8_t, encoding_steps + 1> encoded_{};
};

/// A source pixel falls into one target pixel, or straddles that and the next.
struct PixelShare {
  std::size_t target;
  float first;
  float second;
};

PixelShare pixel_share(std::size_t source, std::size_t from, std::size_t to) {
  const std::size_t target = source * to / from;
  const std::size_t inside = std::min(to, (target + 1) * from - source * to);
  return {target, static_cast<float>(inside) / static_cast<float>(from),
          static_cast<float>(to - inside) / static_cast<float>(from)};
}

}  // namespace

glm::ivec2 size_within(glm::ivec2 size, int max_side) {
  const double scale = static_cast<double>(max_side) / std::max(size.x, size.y);
  return scale >= 1 ? size : glm::max(glm::ivec2(glm::round(glm::dvec2(size) * scale)), 1);
}

render::Image shrunk_to(render::Image image, glm::ivec2 size) {
  if (size == glm::ivec2(image.width, image.height)) {
    return image;
  }
  render::Image small{size.x, size.y, image.format};
  small.pixels.reserve(std::size_t{4} * size.x * size.y);
  RowShrinker shrinker({image.width, image.height}, size, image.format, [&small](ByteView row) {
    small.pixels.insert(small.pixels.end(), row.begin(), row.end());
  });
  const std::size_t row_bytes = std::size_t{4} * image.width;
  for (int y = 0; y < image.height; ++y) {
    shrinker.add(ByteView(image.pixels).subspan(row_bytes * y, row_bytes));
  }
  return small;
}

struct RowShrinker::Sums {
  PixelCoding coding;
  std::vector<PixelShare> columns;
  std::vector<glm::vec4> row;  // the latest, at the new width
  std::vector<glm::vec4> sum;  // of the new row so far
  Bytes finished;
  int rows_added = 0;
};

RowShrinker::RowShrinker(glm::ivec2 from, glm::ivec2 to, render::PixelFormat format, RowSink sink)
    : from_(from), to_(to), sink_(std::move(sink)) {
  if (from == to) {
    return;
  }
  sums_ = std::make_unique<Sums>(Sums{.coding = PixelCoding(format == render::PixelFormat::srgb8),
                                      .row = std::vector<glm::vec4>(to.x + 1),
                                      .sum = std::vector<glm::vec4>(to.x, glm::vec4(0)),
                                      .finished = Bytes(std::size_t{4} * to.x)});
  for (int x = 0; x < from.x; ++x) {
    sums_->columns.push_back(pixel_share(x, from.x, to.x));
  }
}

RowShrinker::~RowShrinker() = default;

void RowShrinker::add(ByteView row) {
  if (!sums_) {
    sink_(row);
    return;
  }
  auto& [coding, columns, narrowed, sum, finished, y] = *sums_;
  std::ranges::fill(narrowed, glm::vec4(0));
  const std::uint8_t* in = row.data();
  for (const PixelShare& column : columns) {
    const glm::vec4 value = coding.decode(in);
    narrowed[column.target] += value * column.first;
    narrowed[column.target + 1] += value * column.second;
    in += 4;
  }
  const PixelShare share = pixel_share(y, from_.y, to_.y);
  const bool completes_row = pixel_share(++y, from_.y, to_.y).target != share.target;
  for (int x = 0; x < to_.x; ++x) {
    sum[x] += narrowed[x] * share.first;
    if (completes_row) {
      coding.encode(sum[x], &finished[std::size_t{4} * x]);
      sum[x] = narrowed[x] * share.second;
    }
  }
  if (completes_row) {
    sink_(finished);
  }
}

}  // namespace vitrine::exhibits
