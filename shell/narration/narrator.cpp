#include "shell/narration/narrator.hpp"

#include <chrono>
#include <cstdio>

#include <fmt/core.h>

namespace vitrine::shell::audio {
namespace {

bool nothing_hides(exhibits::Venue& venue, const exhibits::Narration& piece,
                   const glm::vec3& head) {
  const float distance = glm::distance(head, piece.position);
  const auto hit = venue.pick({head, (piece.position - head) / distance}, head);
  return !hit || hit->distance > distance || venue.exhibit_at(hit->target) == piece.exhibit;
}

}  // namespace

void Narrator::update(exhibits::Venue& venue, const Listener& listener, double seconds,
                      float volume) {
  speaker_->listen_from(listener.world_from_head, volume);
  const NarrationCue::Change cued = cue_.update(
      venue.narrations(), listener, venue.focus(), seconds, [&](const exhibits::Narration& piece) {
        return nothing_hides(venue, piece, listener.world_from_head[3]);
      });
  const auto [leave, start] = guided_ ? NarrationCue::Change() : cued;

  if (start != nullptr && speaking() != start->exhibit) {
    venue.hide_transcript();
    soundtrack_.notice_silence();
    speech_ = Speech{start->exhibit, speaker_->play(start->audio, start->position)};
  } else if (leave && !soundtrack_.sounding()) {
    speaker_->fade_out();
  }
  const bool left = leave && start == nullptr;
  if (speech_ && (left || !advance_speech(venue, seconds))) {
    speech_.reset();
    venue.hide_transcript();
  }
  if (SoundtrackCue::interrupts_narration(venue)) {
    hush(venue);
  }
  soundtrack_.update(venue, *speaker_, {listener.gliding, is_speaking(), scripted_time_});
}

bool Narrator::advance_speech(exhibits::Venue& venue, double seconds) {
  Speech& speech = *speech_;
  if (!speech.opening.valid()) {
    speech.elapsed += seconds;
  } else if (scripted_time_ ||
             speech.opening.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    try {
      speech.duration = speech.opening.get();
    } catch (const std::runtime_error& error) {
      fmt::print(stderr, "warning: {}\n", error.what());
    }
  } else {
    return true;
  }
  if (speech.elapsed >= speech.duration) {
    return false;
  }
  if (!speech.for_guide) {
    venue.show_transcript(speech.exhibit, speech.elapsed, speech.duration);
  }
  return true;
}

void Narrator::reset() {
  speaker_->fade_out();
  speech_.reset();
  cue_ = {};
  soundtrack_ = {};
}

void Narrator::hush(exhibits::Venue& venue) {
  if (!soundtrack_.sounding()) {
    speaker_->fade_out();
  }
  speech_.reset();
  venue.hide_transcript();
}

void Narrator::speak_for_guide(const exhibits::Narration& narration) {
  soundtrack_.notice_silence();
  speech_ = Speech{.exhibit = narration.exhibit,
                   .opening = speaker_->play(narration.audio, narration.position),
                   .for_guide = true};
}

void Narrator::end_guided_speech() {
  if (speech_ && speech_->for_guide) {
    speaker_->fade_out();
    speech_.reset();
  }
}

std::optional<Narrator::Position> Narrator::guided_position() const {
  return speech_ && speech_->for_guide && speech_->duration > 0
             ? std::optional(Position{speech_->elapsed, speech_->duration})
             : std::nullopt;
}

std::optional<std::string> Narrator::speaking() const {
  return speech_ ? std::optional(speech_->exhibit) : std::nullopt;
}

}  // namespace vitrine::shell::audio
