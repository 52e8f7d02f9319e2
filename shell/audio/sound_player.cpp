#include "shell/audio/sound_player.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <SDL_stdinc.h>

#include "shell/audio/playback.hpp"

namespace vitrine::shell::audio {

SoundPlayer::SoundPlayer() : thread_([this](const std::stop_token& stop) { serve(stop); }) {
  // Having no sound device is no error, but OpenAL would print one.
  SDL_setenv("ALSOFT_LOGLEVEL", "0", /*overwrite=*/0);
}

std::future<double> SoundPlayer::play(const std::filesystem::path& file,
                                      const glm::vec3& position) {
  Order order{file, position};
  std::future<double> duration = order.duration.get_future();
  give(std::move(order));
  return duration;
}

void SoundPlayer::fade_out() {
  give({});
}

void SoundPlayer::listen_from(const glm::mat4& world_from_head, float volume) {
  const std::scoped_lock lock(mutex_);
  world_from_head_ = world_from_head;
  volume_ = volume;
}

void SoundPlayer::play_soundtrack(const Soundtrack& soundtrack) {
  give({.soundtrack = soundtrack});
}

std::optional<double> SoundPlayer::soundtrack_seconds() const {
  constexpr double longest_guess = 0.25;  // after which the sound must have stalled
  const std::scoped_lock lock(mutex_);
  if (!heard_) {
    return std::nullopt;
  }
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> since = now - heard_->when.value_or(now);
  return heard_->seconds + std::min(since.count(), longest_guess);
}

void SoundPlayer::give(Order order) {
  const std::scoped_lock lock(mutex_);
  heard_ = order.soundtrack ? std::optional(Heard{order.soundtrack->from}) : std::nullopt;
  order_ = std::move(order);
  ordered_.notify_one();
}

void SoundPlayer::serve(const std::stop_token& stop) {
  // Short enough that a sound keeps its place while the head turns.
  constexpr std::chrono::duration<float> period(0.01F);
  Playback playback;

  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    const auto has_order = [this] { return order_.has_value(); };
    if (!playback.busy()) {
      ordered_.wait(lock, stop, has_order);
    } else {
      ordered_.wait_for(lock, stop, std::chrono::round<std::chrono::milliseconds>(period),
                        has_order);
    }
    std::optional<Order> order = std::exchange(order_, std::nullopt);
    const glm::mat4 world_from_head = world_from_head_;
    const float volume = volume_;
    lock.unlock();

    if (order) {
      playback.fade_out();
    }
    if (order && !order->file.empty()) {
      try {
        order->duration.set_value(playback.start(order->file, order->position));
      } catch (const SoundError&) {
        order->duration.set_exception(std::current_exception());
      }
    }
    if (order && order->soundtrack) {
      playback.start(*order->soundtrack);
    }
    playback.advance(period.count(), world_from_head, volume);

    const std::optional<double> seconds = playback.soundtrack_seconds();
    lock.lock();
    if (seconds && !order_) {
      heard_ = Heard{*seconds, std::chrono::steady_clock::now()};
    }
  }
}

}  // namespace vitrine::shell::audio
