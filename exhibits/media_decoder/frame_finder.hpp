#pragma once

#include "exhibits/media_decoder/track.hpp"

namespace vitrine::media {

/// Finds the frame of a film that belongs to a time, by decoding onward or by seeking, whichever is
/// less work. The answer does not depend on what was asked before.
class FrameFinder {
 public:
  struct Found {
    const AVFrame& frame;  // until the next call
    double from;
    double to;  // infinite for the last
  };

  FrameFinder(const std::filesystem::path& file, int stream) : track_(file, stream) {}

  const Track& track() const { return track_; }
  Found at(double seconds);

 private:
  bool must_seek(double seconds) const;
  void seek(double seconds);

  Track track_;
  TimedFrame present_;
  TimedFrame next_;
};

}  // namespace vitrine::media
