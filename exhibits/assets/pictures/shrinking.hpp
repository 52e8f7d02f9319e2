#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include <glm/glm.hpp>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// The largest size of the same shape, and no larger, whose sides do not exceed `max_side`.
glm::ivec2 size_within(glm::ivec2 size, int max_side);

/// An RGBA image at a size no larger than its own. Each pixel is the mean of the area it covers;
/// colours are averaged in linear light and weighted by alpha.
render::Image shrunk_to(render::Image image, glm::ivec2 size);

/// Takes the RGBA rows of an image, from the top.
using RowSink = std::function<void(std::span<const std::uint8_t> row)>;

/// The same, a row at a time, for an image that is never held whole.
class RowShrinker {
 public:
  RowShrinker(glm::ivec2 from, glm::ivec2 to, render::PixelFormat format, RowSink sink);
  ~RowShrinker();

  void add(std::span<const std::uint8_t> row);

 private:
  struct Sums;
  glm::ivec2 from_;
  glm::ivec2 to_;
  RowSink sink_;
  std::unique_ptr<Sums> sums_;  // null if the size stays
};

}  // namespace vitrine::exhibits
