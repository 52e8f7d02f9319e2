#include "shell/console/replay.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/console/script.hpp"

namespace vitrine::shell {
namespace {

struct ReplayKey {
  std::string_view name;
  std::optional<Key> key;  // none for what neither profile does
};

constexpr auto replay_keys = std::to_array<ReplayKey>({{"W", Key::w},
                                                       {"A", Key::a},
                                                       {"S", Key::s},
                                                       {"D", Key::d},
                                                       {"Q", Key::q},
                                                       {"E", Key::e},
                                                       {"LEFT", Key::left},
                                                       {"RIGHT", Key::right},
                                                       {"RUN"},
                                                       {"JUMP"},
                                                       {"CROUCH"},
                                                       {"NONE"}});

std::optional<Key> replay_key(std::string_view name) {
  std::vector<std::string> known;
  for (const ReplayKey& candidate : replay_keys) {
    if (config::equal_ignoring_case(candidate.name, name)) {
      return candidate.key;
    }
    known.emplace_back(candidate.name);
  }
  throw CommandError(
      fmt::format("unknown key \"{}\"; {}", name, config::suggest_name(name, known)));
}

ReplayStep parse_step(std::string_view text) {
  const std::size_t gap = text.find_last_of(" \t");
  if (gap == std::string_view::npos) {
    throw CommandError(
        fmt::format("the step \"{}\" needs keys and ticks; write it like \"W+A 60\"", text));
  }
  ReplayStep step{.ticks = read_count(text.substr(gap + 1), "TICKS", 0, max_ticks)};
  for (std::size_t start = 0; start <= gap;) {
    const std::size_t end = std::min(text.find('+', start), gap);
    if (const auto key = replay_key(config::trimmed(text.substr(start, end - start)))) {
      step.held.set(*key, true);
    }
    start = end + 1;
  }
  return step;
}

}  // namespace

std::vector<ReplayStep> parse_replay(std::string_view text) {
  std::vector<ReplayStep> steps;
  int total = 0;
  for (const std::string& step : split_commands(text)) {
    total += steps.emplace_back(parse_step(step)).ticks;
    if (total > max_ticks) {
      throw CommandError(fmt::format("a replay may last {} ticks; split it up", max_ticks));
    }
  }
  return steps;
}

}  // namespace vitrine::shell
