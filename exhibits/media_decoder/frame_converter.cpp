#include "exhibits/media_decoder/frame_converter.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace vitrine::media {
namespace {

/// Null if the stream has none.
const std::int32_t* display_matrix(const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
  const AVPacketSideData* found =
      av_packet_side_data_get(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data,
                              AV_PKT_DATA_DISPLAYMATRIX);
  const std::uint8_t* bytes = found != nullptr ? found->data : nullptr;
#else
  const std::uint8_t* bytes = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
  return reinterpret_cast<const std::int32_t*>(bytes);
}

/// The directions of a stored row and column, to the nearest quarter turn. They may mirror.
std::pair<glm::ivec2, glm::ivec2> stored_axes(const AVStream& stream) {
  const std::int32_t* matrix = display_matrix(stream);
  if (matrix == nullptr) {
    return {{1, 0}, {0, 1}};
  }
  const auto sign = [matrix](int index) { return matrix[index] < 0 ? -1 : 1; };
  if (std::llabs(matrix[1]) > std::llabs(matrix[0])) {
    return {{0, sign(1)}, {sign(3), 0}};
  }
  return {{sign(0), 0}, {0, sign(4)}};
}

// Players take a film that does not say for high definition if it is large enough to be.
int matrix_of(const AVFrame& frame) {
  if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) {
    return frame.colorspace;
  }
  return frame.width >= 1280 || frame.height > 576 ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

}  // namespace

glm::ivec2 display_size(AVFormatContext& format, AVStream& stream) {
  const double stated = av_q2d(av_guess_sample_aspect_ratio(&format, &stream, nullptr));
  const double pixel_aspect = stated > 0 ? std::clamp(stated, 0.1, 10.0) : 1;
  const glm::dvec2 stretch(std::max(pixel_aspect, 1.0), std::max(1 / pixel_aspect, 1.0));
  const glm::ivec2 size(
      glm::round(glm::dvec2(stream.codecpar->width, stream.codecpar->height) * stretch));
  return stored_axes(stream).first.x == 0 ? glm::ivec2(size.y, size.x) : size;
}

Scaler scaler_between(const AVFrame& from, const AVFrame& to) {
  Scaler scaler(allocated(sws_alloc_context()));
  const int from_full = from.color_range == AVCOL_RANGE_JPEG ? 1 : 0;
  const int to_full = to.color_range == AVCOL_RANGE_JPEG ? 1 : 0;
  // Exact rounding also smooths the chroma, which a small film needs, but is ten times slower.
  const int rounding = to.width * to.height <= 1280 * 720 ? SWS_ACCURATE_RND : 0;
  for (const auto& [name, value] : std::initializer_list<std::pair<const char*, int>>{
           {"srcw", from.width},
           {"srch", from.height},
           {"src_format", from.format},
           {"src_range", from_full},
           {"dstw", to.width},
           {"dsth", to.height},
           {"dst_format", to.format},
           {"dst_range", to_full},
           {"threads", 0},
           {"sws_flags", SWS_BILINEAR | SWS_FULL_CHR_H_INT | rounding}}) {
    av_opt_set_int(scaler.get(), name, value, 0);
  }
  require(sws_init_context(scaler.get(), nullptr, nullptr), "its pixels cannot be converted");
  sws_setColorspaceDetails(scaler.get(), sws_getCoefficients(matrix_of(from)), from_full,
                           sws_getCoefficients(matrix_of(to)), to_full, 0, 1 << 16, 1 << 16);
  return scaler;
}

FrameConverter::FrameConverter(const AVStream& stream, glm::ivec2 size) : size_(size) {
  std::tie(across_, down_) = stored_axes(stream);
}

void FrameConverter::prepare_for(const AVFrame& frame) {
  const decltype(coding_) coding(frame.width, frame.height, frame.format, frame.colorspace,
                                 frame.color_range, frame.color_primaries, frame.color_trc);
  if (scaler_ && coding == coding_) {
    return;
  }
  wide_.reset();
  if (is_wide_color(frame.color_primaries, frame.color_trc)) {
    wide_.emplace(frame.color_primaries, frame.color_trc);
  }
  scaled_ = new_frame();
  scaled_->width = across_.x != 0 ? size_.x : size_.y;
  scaled_->height = across_.x != 0 ? size_.y : size_.x;
  scaled_->format = wide_ ? AV_PIX_FMT_RGBA64 : AV_PIX_FMT_RGBA;
  scaled_->color_range = AVCOL_RANGE_JPEG;
  require(av_frame_get_buffer(scaled_.get(), 0), "its pixels cannot be converted");
  scaler_ = scaler_between(frame, *scaled_);
  coding_ = coding;
}

std::vector<std::uint8_t> FrameConverter::convert(const AVFrame& frame) {
  prepare_for(frame);
  require(sws_scale_frame(scaler_.get(), scaled_.get(), &frame), "its pixels cannot be converted");

  const auto row_values = std::size_t{4} * scaled_->width;
  const glm::ivec2 corner = glm::max(-(across_ + down_), 0) * (size_ - 1);
  const std::ptrdiff_t step = std::ptrdiff_t{4} * (across_.x + across_.y * size_.x);
  std::vector<std::uint8_t> pixels(row_values * scaled_->height);
  std::vector<std::uint8_t> narrowed(wide_ ? row_values : 0);
  for (int y = 0; y < scaled_->height; ++y) {
    const std::uint8_t* row = scaled_->data[0] + std::ptrdiff_t{y} * scaled_->linesize[0];
    if (wide_) {
      wide_->convert({reinterpret_cast<const std::uint16_t*>(row), row_values}, narrowed);
      row = narrowed.data();
    }
    const glm::ivec2 first = corner + y * down_;
    std::uint8_t* out = &pixels[std::size_t{4} * (first.x + first.y * size_.x)];
    if (step == 4) {
      std::memcpy(out, row, row_values);
      continue;
    }
    for (std::ptrdiff_t x = 0; x < scaled_->width; ++x) {
      std::memcpy(out + x * step, row + 4 * x, 4);
    }
  }
  return pixels;
}

}  // namespace vitrine::media
