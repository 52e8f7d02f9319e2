#include <cmath>
#include <optional>

#include "shell/process/script.hpp"
#include "shell/recording/body_state.hpp"
#include "shell/recording/replay.hpp"
#include "tests/fuzz/targets.hpp"

namespace vitrine::fuzz {
namespace {

/// Nothing where the text is refused as it should be.
template <typename Read>
auto unless_refused(Read read) -> decltype(read()) {
  try {
    return read();
  } catch (const shell::CommandError&) {
    return {};
  }
}

void require_quotes_back(const std::string& word) {
  if (word.find('"') != std::string::npos && word.find('\'') != std::string::npos) {
    return;  // there is no escape, so no quotes can hold it
  }
  const std::string quoted = shell::quote_word(word);
  require(shell::split_words(quoted) == shell::Words{word}, "a quoted word reads back");
}

camera::MoveState walk(camera::MoveState body, const shell::ReplayStep& step,
                       const config::Settings& settings) {
  static const camera::WalkableArea area(
      {{-4, -4}, {4, 4}},
      {{.centre = {0, 1}, .half_size = {1, 0.3}, .yaw = 0.5, .top = 0.9},
       {.centre = {2, 0}, .half_size = {0.5, 2}, .top = 0.2}},
      3);
  constexpr int most_ticks = 30;
  for (int tick = 0; tick < std::min(step.ticks, most_ticks); ++tick) {
    body = camera::move(body, {step.yaw.value_or(body.yaw), step.pitch.value_or(0), step.input},
                        area, settings);
  }
  require(std::isfinite(glm::length(body.feet) + glm::length(body.velocity)),
          "a body stays finite");
  return body;
}

}  // namespace

void console(std::string_view bytes) {
  const config::Settings settings(static_cast<config::Profile>(bytes.size() % 3));
  camera::MoveState body;
  for (const std::string& command : shell::split_commands(bytes)) {
    for (const std::string& word : unless_refused([&] { return shell::split_words(command); })) {
      require_quotes_back(word);
    }
    if (const auto given =
            unless_refused([&] { return std::optional(shell::parse_body_state(command)); })) {
      body = *given;
      require(shell::parse_body_state(shell::format_body_state(body)) == body,
              "a state reads back");
    }
    for (const auto& step :
         unless_refused([&] { return shell::parse_replay(command, settings); })) {
      const std::string text = shell::format_step(step, settings);
      const auto again = shell::parse_replay(text, settings);
      require(again.size() == 1, text + " reads back as one step");
      const camera::MoveState after = walk(body, step, settings);
      require(walk(body, again[0], settings) == after, text + " walks as the original does");
      body = after;
    }
  }
}

}  // namespace vitrine::fuzz
