#pragma once

#include <functional>
#include <optional>
#include <string>

#include "exhibits/media_decoder/frame_converter.hpp"
#include "exhibits/media_decoder/frame_finder.hpp"

// What is learnt by going through a file.
namespace vitrine::media {

/// Called often during long work, to show that it has not hung.
using Progress = std::function<void()>;

/// The time of the first of a few frames that is neither dark nor blank, or else of the best.
double poster_seconds(FrameFinder& film, double duration);

/// Decodes a second from each of twelve places, which is all of a short film. Gives the time at
/// which something first could not be decoded.
std::optional<double> first_fault(Track& track, double duration, const Progress& progress);

struct Loudness {
  std::vector<float> levels;  // the root mean square of each equal part, from 0 to 1
  double seconds = 0;         // that could be decoded
};

Loudness measure_loudness(const std::filesystem::path& file, int stream, int rate, double duration,
                          std::size_t parts, const Progress& progress);

/// A stream of subtitles as WebVTT, which may hold SubStation's tags.
std::string extract_subtitles(const std::filesystem::path& file, int stream,
                              const Progress& progress);

}  // namespace vitrine::media
