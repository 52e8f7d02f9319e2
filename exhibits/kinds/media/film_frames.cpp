#include "exhibits/kinds/media/film_frames.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace vitrine::exhibits {

FilmFrames::FilmFrames(Site& site, const MediaFile& film)
    : site_(site), duration_(film.seconds), reader_(std::make_shared<FilmReader>(film)) {}

FilmFrames::~FilmFrames() {
  reader_->cancel();
  // Waiting for a large process to end would make the frame late.
  site_.compute(
      [reader = std::move(reader_)]() mutable {
        reader.reset();
        return true;
      },
      [](bool /*ended*/) {});
}

void FilmFrames::follow(double seconds, bool running) {
  constexpr double rounding = 1e-4;  // sixty ticks add up to a little under a second
  constexpr std::size_t enough_ahead = 3;
  constexpr double barely_late = 0.1;
  const double now = seconds + rounding;
  std::deque<FilmFrame>& ahead = inbox_->frames;
  for (; !ahead.empty() && ahead.front().from <= now; ahead.pop_front()) {
    put_up(std::move(ahead.front()));
  }
  const bool is_right = shown_from_ <= now && now < shown_to_;
  if (!is_right || (!ahead.empty() && ahead.front().from != shown_to_)) {
    ahead.clear();  // they are from before a seek
  }
  if (inbox_->expecting || !inbox_->failure.cause.empty()) {
    return;
  }
  // A job is taken in only once a frame, so it takes two at a time to get ahead of a fast film.
  if (!is_right) {
    fetch(now, running && std::abs(now - shown_to_) < barely_late ? 2 : 1);
  } else if (const double next = ahead.empty() ? shown_to_ : ahead.back().to;
             running && ahead.size() < enough_ahead && next < duration_) {
    fetch(next, 2);
  }
}

void FilmFrames::put_up(FilmFrame frame) {
  if (!texture_) {
    texture_ = std::make_shared<render::Texture>(render::Texture{{render::Image()}});
  }
  texture_->levels.front() = std::move(frame.image);
  ++texture_->revision;
  shown_from_ = frame.from;
  shown_to_ = frame.to;
}

void FilmFrames::fetch(double seconds, int count) {
  inbox_->expecting = true;
  site_.compute(
      [reader = reader_, seconds, count]() mutable {
        const std::shared_ptr<FilmReader> held = std::move(reader);
        return attempt(Basics(), [&] {
          std::vector<FilmFrame> frames;
          for (double next = seconds; std::ssize(frames) < count && std::isfinite(next);) {
            next = frames.emplace_back(held->frame_at(next)).to;
          }
          return frames;
        });
      },
      [inbox = inbox_](Attempt<std::vector<FilmFrame>> fetched) {
        inbox->expecting = false;
        if (fetched.content) {
          std::ranges::move(*fetched.content, std::back_inserter(inbox->frames));
        } else {
          inbox->failure = std::move(fetched);
        }
      });
}

}  // namespace vitrine::exhibits
