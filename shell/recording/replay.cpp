#include "shell/recording/replay.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "shell/process/script.hpp"

namespace vitrine::shell {
namespace {

using camera::MoveInput;

struct ReplayAxis {
  std::string_view name;
  double MoveInput::* value;
};

constexpr auto replay_axes = std::to_array<ReplayAxis>({{"FORWARD", &MoveInput::forward},
                                                        {"SIDE", &MoveInput::right},
                                                        {"TURN", &MoveInput::turn_left}});

struct ReplayButton {
  std::string_view name;
  bool MoveInput::* held;
};

constexpr auto replay_buttons = std::to_array<ReplayButton>(
    {{"RUN", &MoveInput::run}, {"JUMP", &MoveInput::jump}, {"CROUCH", &MoveInput::crouch}});

struct ReplayKey {
  std::string_view name;
  double MoveInput::* axis = nullptr;  // none for a key that does nothing
  double push = 0;
};

std::array<ReplayKey, 9> replay_keys(const config::Settings& settings) {
  const bool classic = settings.on(config::Setting::cl_classic_keys);
  const auto turn = &MoveInput::turn_left;
  const auto side = &MoveInput::right;
  return {{{"W", &MoveInput::forward, 1},
           {"S", &MoveInput::forward, -1},
           {"LEFT", turn, 1},
           {"RIGHT", turn, -1},
           {"A", classic ? turn : side, classic ? 1.0 : -1.0},
           {"D", classic ? turn : side, classic ? -1.0 : 1.0},
           {"Q", classic ? side : nullptr, -1},
           {"E", classic ? side : nullptr, 1},
           {"NONE"}}};
}

template <typename Term, std::size_t count>
const Term* find_term(const std::array<Term, count>& terms, std::string_view name) {
  const auto found = std::ranges::find_if(
      terms, [&](const Term& term) { return config::equal_ignoring_case(term.name, name); });
  return found == terms.end() ? nullptr : &*found;
}

// Not every angle survives being turned into degrees and back, so recordings give radians.
double read_facing(std::string_view value, std::string_view name, double most_degrees) {
  constexpr std::string_view radians = "rad";
  if (config::lower_case(value).ends_with(radians)) {
    value.remove_suffix(radians.size());
    return read_number(value, name, -glm::radians(most_degrees), glm::radians(most_degrees));
  }
  return glm::radians(read_number(value, name, -most_degrees, most_degrees));
}

void read_valued_term(ReplayStep& step, std::string_view name, std::string_view value) {
  if (const ReplayAxis* axis = find_term(replay_axes, name)) {
    step.input.*axis->value = read_number(value, axis->name, -1, 1);
  } else if (config::equal_ignoring_case(name, "YAW")) {
    step.yaw = read_facing(value, "YAW", 36'000);
  } else if (config::equal_ignoring_case(name, "PITCH")) {
    step.pitch = read_facing(value, "PITCH", 90);
  } else {
    throw CommandError(
        fmt::format("unknown axis \"{}\"; {}", name,
                    config::suggest_name(name, {"FORWARD", "SIDE", "TURN", "YAW", "PITCH"})));
  }
}

CommandError unknown_replay_key(std::string_view name, const std::array<ReplayKey, 9>& keys) {
  std::vector<std::string> known{"RUN", "JUMP", "CROUCH"};
  for (const ReplayKey& key : keys) {
    known.emplace_back(key.name);
  }
  return CommandError(
      fmt::format("unknown key \"{}\"; {}", name, config::suggest_name(name, known)));
}

ReplayStep parse_step(std::string_view text, const config::Settings& settings) {
  const std::size_t gap = text.find_last_of(" \t");
  if (gap == std::string_view::npos) {
    throw CommandError(
        fmt::format("the step \"{}\" needs keys and ticks; write it like \"W+A 60\"", text));
  }
  const std::array<ReplayKey, 9> keys = replay_keys(settings);
  ReplayStep step{.ticks = read_count(text.substr(gap + 1), "TICKS", 0, max_ticks)};
  MoveInput positive;  // two keys that push the same way count once
  MoveInput negative;
  for (std::size_t start = 0; start <= gap;) {
    const std::size_t end = std::min(text.find('+', start), gap);
    const std::string_view term = config::trimmed(text.substr(start, end - start));
    if (const std::size_t equals = term.find('='); equals != std::string_view::npos) {
      read_valued_term(step, config::trimmed(term.substr(0, equals)), term.substr(equals + 1));
    } else if (const ReplayButton* button = find_term(replay_buttons, term)) {
      step.input.*button->held = true;
    } else if (const ReplayKey* key = find_term(keys, term); key == nullptr) {
      throw unknown_replay_key(term, keys);
    } else if (key->axis != nullptr) {
      MoveInput& side = key->push > 0 ? positive : negative;
      side.*key->axis = key->push;
    }
    start = end + 1;
  }
  for (const ReplayAxis& axis : replay_axes) {
    step.input.*axis.value += positive.*axis.value + negative.*axis.value;
  }
  return step;
}

}  // namespace

std::vector<ReplayStep> parse_replay(std::string_view text, const config::Settings& settings) {
  std::vector<ReplayStep> steps;
  int total = 0;
  for (const std::string& step : split_commands(text)) {
    total += steps.emplace_back(parse_step(step, settings)).ticks;
    if (total > max_ticks) {
      throw CommandError(fmt::format("a replay may last {} ticks; split it up", max_ticks));
    }
  }
  return steps;
}

std::string format_step(const ReplayStep& step, const config::Settings& settings) {
  const std::array<ReplayKey, 9> keys = replay_keys(settings);
  std::vector<std::string> terms;
  for (const ReplayAxis& axis : replay_axes) {
    const double push = std::clamp(step.input.*axis.value, -1.0, 1.0);  // as the mover does
    const auto key = std::ranges::find_if(
        keys, [&](const ReplayKey& one) { return one.axis == axis.value && one.push == push; });
    if (key != keys.end()) {
      terms.emplace_back(key->name);
    } else if (push != 0) {
      terms.push_back(fmt::format("{}={}", axis.name, push));
    }
  }
  for (const ReplayButton& button : replay_buttons) {
    if (step.input.*button.held) {
      terms.emplace_back(button.name);
    }
  }
  if (step.yaw) {
    terms.push_back(fmt::format("YAW={}rad", *step.yaw));
  }
  if (step.pitch) {
    terms.push_back(fmt::format("PITCH={}rad", *step.pitch));
  }
  if (terms.empty()) {
    terms.emplace_back("NONE");
  }
  return fmt::format("{} {}", fmt::join(terms, "+"), step.ticks);
}

}  // namespace vitrine::shell
