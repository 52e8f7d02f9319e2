#include "exhibits/media_decoder/surveys.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/media_decoder/sample_reader.hpp"

namespace vitrine::media {
namespace {

/// 1 if it is bright enough, 2 if it also shows something, and less the darker it is.
double poster_merit(const std::vector<std::uint8_t>& pixels) {
  constexpr double bright_enough = 48;
  constexpr double varied_enough = 12;
  double sum = 0;
  double squares = 0;
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    const double value = std::max({pixels[at], pixels[at + 1], pixels[at + 2]});
    sum += value;
    squares += value * value;
  }
  const double count = static_cast<double>(pixels.size()) / 4;
  const double mean = sum / count;
  if (mean < bright_enough) {
    return mean / bright_enough;
  }
  return squares / count - mean * mean < varied_enough * varied_enough ? 1 : 2;
}

// FFmpeg gives every kind of text as a SubStation event, whose ninth field holds the words.
std::string words_of_event(std::string_view event) {
  for (int field = 0; field < 8; ++field) {
    event.remove_prefix(event.find(',') + 1);
  }
  std::string words;
  for (std::size_t at = 0; at < event.size(); ++at) {
    const std::string_view pair = event.substr(at, 2);
    const bool is_space = pair == "\\N" || pair == "\\n" || pair == "\\h";
    words += is_space || event[at] == '\n' || event[at] == '\r' ? ' ' : event[at];
    at += is_space ? 1 : 0;
  }
  return words;
}

std::string webvtt_time(double seconds) {
  const long long milliseconds = std::llround(std::max(seconds, 0.0) * 1000);
  return fmt::format("{:02}:{:02}:{:02}.{:03}", milliseconds / 3'600'000,
                     milliseconds / 60'000 % 60, milliseconds / 1000 % 60, milliseconds % 1000);
}

}  // namespace

double poster_seconds(FrameFinder& film, double duration) {
  FrameConverter thumbnail(film.track().stream(), {32, 32});
  double best = 0;
  double best_merit = -1;
  for (const double share : {0.0, 0.1, 0.25, 0.5, 0.75, 0.9}) {
    if (best_merit == 2) {
      break;
    }
    if (const double merit = poster_merit(thumbnail.convert(film.at(share * duration).frame));
        merit > best_merit) {
      best = share * duration;
      best_merit = merit;
    }
  }
  return best;
}

std::optional<double> first_fault(Track& track, double duration, const Progress& progress) {
  constexpr int places = 12;
  const bool whole = duration <= places;
  for (int place = 0; place < (whole ? 1 : places); ++place) {
    const double from = (duration - 1) * place / (places - 1);
    if (place > 0) {
      track.seek(from);
    }
    TimedFrame latest = track.next();
    if (!latest.frame && place == 0) {
      return 0;
    }
    // Just after a seek, frames may refer to others that have not been decoded.
    const int excused = place > 0 ? track.faults() : 0;
    const double to = whole ? places + 1 : latest.seconds + 1;
    double reached = latest.seconds;
    for (; latest.frame && latest.seconds < to && track.faults() == excused;
         latest = track.next()) {
      reached = latest.seconds;
      progress();
    }
    if (track.faults() > excused) {
      return std::max(reached, 0.0);
    }
  }
  return std::nullopt;
}

Loudness measure_loudness(const std::filesystem::path& file, int stream, int rate, double duration,
                          std::size_t parts, const Progress& progress) {
  constexpr std::size_t stride = 1U << 14U;
  SampleReader reader(file, stream, rate, 1);
  const std::size_t part_samples = std::llround(duration * rate) / parts + 1;
  Loudness loudness;
  while (loudness.levels.size() < parts) {
    double squares = 0;
    for (std::size_t done = 0; done < part_samples; done += stride) {
      for (const std::int16_t sample : reader.read(std::min(stride, part_samples - done))) {
        squares += static_cast<double>(sample) * sample;
      }
      progress();
    }
    loudness.levels.push_back(
        static_cast<float>(std::sqrt(squares / static_cast<double>(part_samples)) / 32768));
  }
  loudness.seconds = reader.seconds();
  return loudness;
}

std::string extract_subtitles(const std::filesystem::path& file, int stream,
                              const Progress& progress) {
  const Container container(file);
  const AVStream& subtitles = container.stream(stream);
  const Codec decoder = open_decoder(subtitles);
  container.keep_only(subtitles);
  std::string text = "WEBVTT\n";
  for (const Packet packet = new_packet(); container.read(*packet); progress()) {
    AVSubtitle cue{};
    int has_cue = 0;
    if (avcodec_decode_subtitle2(decoder.get(), &cue, &has_cue, packet.get()) < 0 || has_cue == 0) {
      continue;
    }
    const std::unique_ptr<AVSubtitle, decltype(&avsubtitle_free)> owner(&cue, avsubtitle_free);
    const double from = container.seconds_of(packet->pts, subtitles);
    const double lasts = static_cast<double>(packet->duration) * av_q2d(subtitles.time_base);
    for (const AVSubtitleRect* part : std::span(cue.rects, cue.num_rects)) {
      if (part->ass != nullptr && lasts > 0) {
        text += fmt::format("\n{} --> {}\n{}\n", webvtt_time(from), webvtt_time(from + lasts),
                            words_of_event(part->ass));
      }
    }
  }
  return text;
}

}  // namespace vitrine::media
