#include "exhibits/signs/transcript.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "config/names.hpp"
#include "config/numbers.hpp"

namespace vitrine::exhibits {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

// "01:02.500" or "00:01:02,500", perhaps followed by a cue's settings.
std::optional<double> parse_timestamp(std::string_view text) {
  text = config::trimmed(text);
  std::string stamp(take_until(text, ' '));
  std::ranges::replace(stamp, ',', '.');
  std::optional<double> seconds;
  for (std::string_view rest = stamp; !rest.empty();) {
    const auto field = config::parse_number(take_until(rest, ':'));
    if (!field) {
      return std::nullopt;
    }
    seconds = seconds.value_or(0) * 60 + *field;
  }
  return seconds;
}

std::string without_tags(std::string_view line) {
  std::string plain;
  while (line.find('>', line.find('<')) != std::string_view::npos) {
    plain += take_until(line, '<');
    take_until(line, '>');
  }
  plain += line;
  constexpr auto entities = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"&lt;", "<"}, {"&gt;", ">"}, {"&nbsp;", "\u00A0"}, {"&amp;", "&"}});
  std::string words;
  for (std::string_view rest = plain; !rest.empty();) {
    const auto* const entity = std::ranges::find_if(
        entities, [&](const auto& each) { return rest.starts_with(each.first); });
    words += entity == entities.end() ? rest.substr(0, 1) : entity->second;
    rest.remove_prefix(entity == entities.end() ? 1 : entity->first.size());
  }
  return words;
}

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
  read_cues(text);
  timed_ = !cues_.empty();
  if (!timed_) {
    share_out(text);
  }
}

void Transcript::read_cues(std::string_view text) {
  constexpr std::string_view arrow = "-->";
  bool in_cue = false;
  while (!text.empty()) {
    const std::string_view line = config::trimmed(take_until(text, '\n'));
    const std::size_t at = line.find(arrow);
    if (at != std::string_view::npos) {
      const auto from = parse_timestamp(line.substr(0, at));
      const auto to = parse_timestamp(line.substr(at + arrow.size()));
      in_cue = from && to;
      if (in_cue) {
        cues_.push_back({*from, *to, {}});
      }
    } else if (line.empty()) {
      in_cue = false;
    } else if (in_cue) {
      cues_.back().words += (cues_.back().words.empty() ? "" : " ") + without_tags(line);
    }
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

std::string Transcript::phrase_at(double seconds, double duration) const {
  const double time = timed_ ? seconds : seconds / std::max(duration, 1e-6);
  const auto cue = std::ranges::find_if(
      cues_, [time](const Cue& each) { return time >= each.from && time < each.to; });
  return cue == cues_.end() ? std::string() : cue->words;
}

}  // namespace vitrine::exhibits
