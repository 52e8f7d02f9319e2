#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/signs/subtitles.hpp"

namespace vitrine::exhibits {

/// The words of a narration, in phrases that are shown one at a time.
class Transcript {
 public:
  /// WebVTT and SubRip keep their own times. Plain prose is shared out by its length.
  explicit Transcript(std::string_view text);

  /// Empty where nothing is said.
  std::string phrase_at(double seconds, double duration) const;
  /// In seconds of a recording that lasts `duration`.
  std::vector<Cue> cues(double duration) const;

  /// The words of a text without its times. A long pause ends a paragraph.
  static std::string as_prose(std::string_view text);

  /// A sentence for each part of a subtitle file that will never be shown.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  void share_out(std::string_view text);

  std::vector<Cue> cues_;  // for prose, their times are shares of the whole
  std::vector<std::string> problems_;
  bool timed_ = false;
};

}  // namespace vitrine::exhibits
