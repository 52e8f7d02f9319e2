#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

/// The words of a narration, in phrases that are shown one at a time.
class Transcript {
 public:
  /// WebVTT and SubRip keep their own times. Plain prose is shared out by its length.
  explicit Transcript(std::string_view text);

  /// Empty where nothing is said.
  std::string phrase_at(double seconds, double duration) const;

  /// The words of a text without its times. A long pause ends a paragraph.
  static std::string as_prose(std::string_view text);

 private:
  struct Cue {
    double from = 0;  // seconds or, for prose, shares of the whole
    double to = 0;
    std::string words;
  };
  void read_cues(std::string_view text);
  void share_out(std::string_view text);

  std::vector<Cue> cues_;
  bool timed_ = false;
};

}  // namespace vitrine::exhibits
