#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

struct Cue {
  double from = 0;  // seconds
  double to = 0;
  std::string words;
};

struct Subtitles {
  std::vector<Cue> cues;
  std::vector<std::string> problems;  // "line N of the transcript ...; what to do"
};

/// Reads WebVTT or SubRip. Plain prose gives no cues and no problems.
Subtitles read_subtitles(std::string_view text);

}  // namespace vitrine::exhibits
