#include "exhibits/signs/transcript.hpp"

#include <algorithm>

#include "config/names.hpp"

namespace vitrine::exhibits {
namespace {

// The length of the first phrase: a sentence if one ends in time, else a clause, else whole words.
std::size_t phrase_length(std::string_view text) {
  constexpr std::size_t shortest = 24;
  constexpr std::size_t longest = 100;
  const std::string_view head = text.substr(0, longest);
  std::size_t sentence = std::string_view::npos;
  for (const std::string_view stop : {". ", "? ", "! ", "。"}) {
    if (const std::size_t at = head.find(stop, shortest); at != std::string_view::npos) {
      sentence = std::min(sentence, at + stop.size());
    }
  }
  if (sentence != std::string_view::npos || text.size() <= longest) {
    return std::min(sentence, text.size());
  }
  for (const std::string_view pause : {"; ", ", ", "，", "、", " "}) {
    if (const std::size_t at = head.rfind(pause); at != std::string_view::npos && at >= shortest) {
      return at + pause.size();
    }
  }
  std::size_t length = longest;
  while (length > shortest && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
    --length;  // not within a character
  }
  return length;
}

}  // namespace

Transcript::Transcript(std::string_view text) {
  Subtitles subtitles = read_subtitles(text);
  cues_ = std::move(subtitles.cues);
  problems_ = std::move(subtitles.problems);
  timed_ = !cues_.empty();
  if (!timed_) {
    share_out(text);
  }
}

void Transcript::share_out(std::string_view text) {
  std::string prose;
  for (const char letter : config::trimmed(text)) {
    const bool space = letter == ' ' || letter == '\n' || letter == '\t';
    if (!space || !prose.ends_with(' ')) {
      prose += space ? ' ' : letter;
    }
  }
  const auto whole = static_cast<double>(prose.size());
  for (std::size_t at = 0; at < prose.size();) {
    const std::string_view rest = std::string_view(prose).substr(at);
    const std::size_t length = phrase_length(rest);
    cues_.push_back({static_cast<double>(at) / whole, static_cast<double>(at + length) / whole,
                     std::string(config::trimmed(rest.substr(0, length)))});
    at += length;
  }
}

std::string Transcript::as_prose(std::string_view text) {
  constexpr double long_pause = 2;
  const Transcript transcript(text);
  if (!transcript.timed_) {
    return std::string(text);
  }
  std::string prose;
  double silent_from = 0;
  for (const Cue& cue : transcript.cues_) {
    if (!prose.empty()) {
      prose += cue.from - silent_from >= long_pause ? "\n\n" : " ";
    }
    prose += cue.words;
    silent_from = cue.to;
  }
  return prose;
}

std::vector<Cue> Transcript::cues(double duration) const {
  std::vector<Cue> timed = cues_;
  for (Cue& cue : timed) {
    cue.from *= timed_ ? 1 : duration;
    cue.to *= timed_ ? 1 : duration;
  }
  return timed;
}

std::string Transcript::phrase_at(double seconds, double duration) const {
  const double time = timed_ ? seconds : seconds / std::max(duration, 1e-6);
  std::string phrase;  // two speakers may overlap
  for (const Cue& cue : cues_) {
    if (time >= cue.from && time < cue.to) {
      phrase += (phrase.empty() ? "" : " ") + cue.words;
    }
  }
  return phrase;
}

}  // namespace vitrine::exhibits
