#include "shell/recording/body_state.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "shell/process/script.hpp"

namespace vitrine::shell {
namespace {

constexpr double greatest_coordinate = 1e6;
constexpr double greatest_speed = 1e4;

struct BodyField {
  std::string_view name;
  double* number = nullptr;
  config::Bounds bounds{-greatest_speed, greatest_speed};
  bool* flag = nullptr;

  double value() const { return number != nullptr ? *number : *flag ? 1 : 0; }
};

auto fields_of(camera::MoveState& state) {
  return std::to_array<BodyField>({
      {"x", &state.feet.x, {-greatest_coordinate, greatest_coordinate}},
      {"y", &state.feet.y, {0, greatest_coordinate}},
      {"z", &state.feet.z, {-greatest_coordinate, greatest_coordinate}},
      {"speed_x", &state.velocity.x},
      {"speed_y", &state.velocity.y},
      {"speed_z", &state.velocity.z},
      {"stride_x", &state.stride.x},
      {"stride_z", &state.stride.y},
      {"wall_x", &state.kicked_wall.x, {-2, 2}},
      {"wall_z", &state.kicked_wall.y, {-2, 2}},
      {"landing_speed", &state.landing_speed},
      {.name = "grounded", .flag = &state.grounded},
      {.name = "crouched", .flag = &state.crouched},
      {.name = "sliding", .flag = &state.sliding},
      {.name = "climbing", .flag = &state.climbing},
      {.name = "jump_spent", .flag = &state.jump_spent},
  });
}

}  // namespace

std::string format_body_state(const camera::MoveState& state) {
  camera::MoveState given = state;
  camera::MoveState at_rest;
  const auto fields = fields_of(given);
  const auto usual = fields_of(at_rest);
  std::vector<std::string> terms;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].value() != usual[i].value()) {
      terms.push_back(fmt::format("{}={}", fields[i].name, fields[i].value()));
    }
  }
  return fmt::format("{}", fmt::join(terms, " "));
}

camera::MoveState parse_body_state(std::string_view text) {
  camera::MoveState state;
  const auto fields = fields_of(state);
  for (const std::string& term : split_words(text)) {
    const std::size_t equals = term.find('=');
    if (equals == std::string::npos) {
      throw CommandError(fmt::format("\"{}\" needs a name and a value; write it like x=1.5", term));
    }
    const std::string name = config::lower_case(term.substr(0, equals));
    const std::string value = term.substr(equals + 1);
    const auto field = std::ranges::find(fields, name, &BodyField::name);
    if (field == fields.end()) {
      std::vector<std::string> known(fields.size());
      std::ranges::transform(fields, known.begin(), &BodyField::name);
      throw CommandError(fmt::format("unknown part of the state \"{}\"; {}", name,
                                     config::suggest_name(name, known)));
    }
    if (field->number != nullptr) {
      *field->number = read_number(value, name, field->bounds.least, field->bounds.greatest);
    } else {
      *field->flag = read_count(value, name, 0, 1) == 1;
    }
  }
  return state;
}

}  // namespace vitrine::shell
