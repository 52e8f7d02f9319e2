#pragma once

#include "exhibits/media_decoder/container.hpp"

namespace vitrine::media {

/// Throws std::runtime_error if FFmpeg has no decoder for the stream.
Codec open_decoder(const AVStream& stream);

struct TimedFrame {
  Frame frame;  // null after the last
  double seconds = 0;
};

/// The decoded frames of one stream of a file, in the order in which they are shown.
class Track {
 public:
  Track(const std::filesystem::path& file, int stream);

  const Container& container() const { return container_; }
  AVStream& stream() const { return stream_; }

  /// What cannot be decoded is passed over, and counted.
  TimedFrame next();
  int faults() const { return faults_; }
  /// Decoding goes on from a key frame that should be no later.
  void seek(double seconds);

 private:
  Container container_;
  AVStream& stream_;
  Codec decoder_;
  Packet packet_ = new_packet();
  bool drained_ = false;
  double latest_ = 0;
  int faults_ = 0;
};

}  // namespace vitrine::media
