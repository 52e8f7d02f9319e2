#pragma once

#include "exhibits/media/media_file.hpp"

namespace vitrine::exhibits {

struct FilmFrame {
  render::Image image;
  double from = 0;  // it is shown from this time, up to the next
  double to = 0;
};

/// Decodes a film in a process of its own, which starts with the first frame and ends with this.
class FilmReader {
 public:
  /// Every frame is as large as the film, or has this for its longer side.
  static constexpr int longest_side = 1920;

  explicit FilmReader(MediaFile film) : film_(std::move(film)) {}

  /// It is quickest just after the one before. Throws AssetError.
  FilmFrame frame_at(double seconds);
  /// Makes the present call fail at once. Any thread may call this.
  void cancel() { decoder_.cancel(); }

 private:
  MediaFile film_;
  Decoder decoder_{media_decoder};
};

}  // namespace vitrine::exhibits
