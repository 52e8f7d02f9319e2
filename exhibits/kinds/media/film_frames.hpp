#pragma once

#include <deque>

#include "exhibits/kinds/piece_file.hpp"
#include "exhibits/media/film_reader.hpp"

namespace vitrine::exhibits {

/// Keeps one texture at the frame of a film that belongs to a time. Workers fetch the frames, a few
/// ahead, so waiting for the scene's jobs is enough to make a still exact.
class FilmFrames {
 public:
  FilmFrames(Site& site, const MediaFile& film);
  FilmFrames(const FilmFrames&) = delete;
  FilmFrames& operator=(const FilmFrames&) = delete;
  /// Ends the decoder.
  ~FilmFrames();

  void follow(double seconds, bool running);
  /// Null until the first frame has come.
  std::shared_ptr<const render::Texture> texture() const { return texture_; }
  /// It has a cause once the film could not be decoded.
  const Attempt<std::vector<FilmFrame>>& failure() const { return inbox_->failure; }

 private:
  /// Shared with the job, which may finish later than this goes.
  struct Inbox {
    std::deque<FilmFrame> frames;
    Attempt<std::vector<FilmFrame>> failure;
    bool expecting = false;
  };

  void put_up(FilmFrame frame);
  void fetch(double seconds, int count);

  Site& site_;
  double duration_;
  std::shared_ptr<FilmReader> reader_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  std::shared_ptr<render::Texture> texture_;
  double shown_from_ = 0;
  double shown_to_ = 0;
};

}  // namespace vitrine::exhibits
