#pragma once

#include <optional>
#include <tuple>

#include "exhibits/media_decoder/frame_colors.hpp"

namespace vitrine::media {

/// The size at which a stream is meant to be seen: upright, and in square pixels.
glm::ivec2 display_size(AVFormatContext& format, AVStream& stream);

/// A scaler on all cores, from frames like one to frames like the other. A frame in YUV must state
/// its matrix and its range.
Scaler scaler_between(const AVFrame& from, const AVFrame& to);

/// Turns a stream's frames into upright sRGB, as tightly packed RGBA of one size.
class FrameConverter {
 public:
  FrameConverter(const AVStream& stream, glm::ivec2 size);

  std::vector<std::uint8_t> convert(const AVFrame& frame);

 private:
  void prepare_for(const AVFrame& frame);

  glm::ivec2 size_;
  glm::ivec2 across_;  // where a step along a stored row leads in the upright picture
  glm::ivec2 down_;
  // A stream may change these midway.
  std::tuple<int, int, int, int, int, int, int> coding_;
  Scaler scaler_;
  Frame scaled_;
  std::optional<WideColors> wide_;
};

}  // namespace vitrine::media
