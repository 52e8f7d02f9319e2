#include "exhibits/signs/subtitles.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "config/code_points.hpp"
#include "config/names.hpp"
#include "config/numbers.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view cue_arrow = "-->";
constexpr std::string_view ascii_digits = "0123456789";

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

// "01:02.500" or "00:01:02,500", perhaps followed by a cue's settings.
std::optional<double> parse_timestamp(std::string_view text) {
  text = config::trimmed(text);
  std::string stamp(text.substr(0, text.find_first_of(" \t")));
  std::ranges::replace(stamp, ',', '.');
  if (std::ranges::count(stamp, ':') == 3) {
    stamp[stamp.rfind(':')] = '.';  // as some editors write the milliseconds
  }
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

/// The length of the tag, such as <i> or {\an8}, that starts the text; or 0, as for "< 3".
std::size_t tag_length(std::string_view text) {
  constexpr std::size_t longest = 200;
  const bool is_angled = text.size() > 1 && text[0] == '<' &&
                         (text[1] == '/' || std::isalnum(static_cast<unsigned char>(text[1])) != 0);
  if (!is_angled && !text.starts_with("{\\")) {
    return 0;
  }
  return text.substr(0, longest).find(is_angled ? '>' : '}') + 1;
}

/// Moves one character, which may be written as an entity, from `text` to `words`.
void take_character(std::string_view& text, std::string& words) {
  constexpr auto entities =
      std::to_array<std::pair<std::string_view, char32_t>>({{"&lt;", '<'},
                                                            {"&gt;", '>'},
                                                            {"&amp;", '&'},
                                                            {"&quot;", '"'},
                                                            {"&apos;", '\''},
                                                            {"&nbsp;", 0xA0},
                                                            {"&lrm;", 0x200E},
                                                            {"&rlm;", 0x200F}});
  constexpr std::size_t longest = 10;
  const std::string_view entity =
      text.substr(0, text[0] == '&' ? text.substr(0, longest).find(';') + 1 : 0);
  std::uint32_t code = 0;
  for (const auto& [name, character] : entities) {
    code = entity == name ? character : code;
  }
  if (entity.starts_with("&#")) {
    const bool is_hex = entity[2] == 'x';
    std::from_chars(&entity[is_hex ? 3 : 2], &entity.back(), code, is_hex ? 16 : 10);
  }
  if (code == 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
    words += text[0];
    text.remove_prefix(1);
  } else {
    config::append_code_point(words, code);
    text.remove_prefix(entity.size());
  }
}

void add_words(std::string_view line, Cue& cue) {
  cue.words += cue.words.empty() ? "" : " ";
  while (!line.empty()) {
    if (const std::size_t tag = tag_length(line)) {
      line.remove_prefix(tag);
    } else {
      take_character(line, cue.words);
    }
  }
}

bool is_whole_number(std::string_view line) {
  return line.find_first_not_of(ascii_digits) == std::string_view::npos;
}

/// Whether it starts as a time does, and has something like an arrow.
bool is_meant_as_times(std::string_view line) {
  const std::size_t colon = line.find_first_not_of(ascii_digits);
  return colon > 0 && colon <= 2 && line[colon] == ':' && line.find('>') != std::string_view::npos;
}

std::optional<Cue> parse_times(std::string_view line) {
  const std::size_t at = line.find(cue_arrow);
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  const auto from = parse_timestamp(line.substr(0, at));
  const auto to = parse_timestamp(line.substr(at + cue_arrow.size()));
  return from && to ? std::optional(Cue{*from, *to}) : std::nullopt;
}

bool starts_remark(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  return word == "WEBVTT" || word == "NOTE" || word == "STYLE" || word == "REGION";
}

}  // namespace

Subtitles read_subtitles(std::string_view text) {
  Subtitles subtitles;
  const auto report = [&](int line, std::string_view what) {
    subtitles.problems.push_back(fmt::format("line {} of the transcript {}", line, what));
  };
  bool after_gap = true;
  bool skipping = false;  // a remark, or the words of a cue that has been reported
  int first_untimed = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = config::trimmed(take_until(text, '\n'));
    const std::string_view next = config::trimmed(text.substr(0, text.find('\n')));
    const bool names_next_cue =
        (after_gap || is_whole_number(line)) && (parse_times(next) || is_meant_as_times(next));
    if (const std::optional<Cue> cue = parse_times(line)) {
      subtitles.cues.push_back(*cue);
      skipping = false;
      if (cue->to <= cue->from) {
        report(number, "ends its words no later than it starts them; correct its times");
      }
    } else if (is_meant_as_times(line)) {
      report(number,
             "has times that cannot be read; write them as in 00:01:02.500 --> 00:01:05.000");
      skipping = true;
    } else if (after_gap && starts_remark(line)) {
      skipping = true;
    } else if (line.empty()) {
      skipping = false;
    } else if (!skipping && !names_next_cue && !(after_gap && is_whole_number(line))) {
      if (!subtitles.cues.empty()) {
        add_words(line, subtitles.cues.back());
      } else if (first_untimed == 0) {
        first_untimed = number;
      }
    }
    after_gap = line.empty();
  }
  if (first_untimed > 0 && !subtitles.cues.empty()) {
    report(first_untimed, "comes before any times, and is not shown; give it times, or remove it");
  }
  return subtitles;
}

}  // namespace vitrine::exhibits
