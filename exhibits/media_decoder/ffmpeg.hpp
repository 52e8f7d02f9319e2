#pragma once

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

// FFmpeg's handles, as owners.
namespace vitrine::media {

template <auto Free>
struct FreedBy {
  template <typename Handle>
  void operator()(Handle* handle) const {
    Free(&handle);
  }
};

inline void free_scaler(SwsContext** scaler) {
  sws_freeContext(*scaler);
}

using Packet = std::unique_ptr<AVPacket, FreedBy<av_packet_free>>;
using Frame = std::unique_ptr<AVFrame, FreedBy<av_frame_free>>;
using Codec = std::unique_ptr<AVCodecContext, FreedBy<avcodec_free_context>>;
using Resampler = std::unique_ptr<SwrContext, FreedBy<swr_free>>;
using Scaler = std::unique_ptr<SwsContext, FreedBy<free_scaler>>;

template <typename Handle>
Handle* allocated(Handle* handle) {
  if (handle == nullptr) {
    throw std::bad_alloc();
  }
  return handle;
}

inline Packet new_packet() {
  return Packet(allocated(av_packet_alloc()));
}

inline Frame new_frame() {
  return Frame(allocated(av_frame_alloc()));
}

/// Throws std::runtime_error, with FFmpeg's words after `what`, if `result` is one of its errors.
void require(int result, const char* what);

}  // namespace vitrine::media
