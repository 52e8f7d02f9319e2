#include "exhibits/venue/scene_states.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "exhibits/scene/state_bridge.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<std::string> apply_fitting_parts(BuiltScene& scene, BuiltExhibit& built,
                                             ExhibitChange change) {
  change.exhibit = built.spec.id;
  return apply_what_fits(std::move(change),
                         [&](const ExhibitChange& rest) { apply_to(scene, built, rest); });
}

std::vector<std::string> restore_exhibit(BuiltScene& scene, BuiltExhibit& built,
                                         const nlohmann::json& states) {
  ExhibitChange change{.from_start = true};
  std::vector<std::string> warnings;
  if (const auto state = states.find(built.spec.id); state != states.end()) {
    try {
      check_shape(*state);
      change.values = *state;
      // One that could not write its state stays where a tour has put it.
      change.from_start = has_visitor_state(*built.exhibit);
    } catch (const CommandError& error) {
      warnings.push_back(fmt::format("the state is passed over: {}", error.what()));
    }
  }
  std::ranges::move(apply_fitting_parts(scene, built, std::move(change)),
                    std::back_inserter(warnings));
  return warnings;
}

}  // namespace

void apply_to(BuiltScene& scene, BuiltExhibit& built, const ExhibitChange& change) {
  check_shape(change.values);
  if (!std::isfinite(change.seconds) || change.seconds < 0) {
    throw CommandError(
        fmt::format("a change cannot take {} seconds; give 0 or more", change.seconds));
  }
  scene.wake(built);
  deliver_change(*built.exhibit, change);
}

nlohmann::json states_of(BuiltScene& scene) {
  nlohmann::json states = nlohmann::json::object();
  for (const BuiltExhibit& built : scene.exhibits()) {
    ExhibitState state = built.exhibit->visitor_state(StateTime::present);
    states[built.spec.id] = state.is_null() ? ExhibitState::object() : std::move(state);
  }
  return states;
}

std::vector<std::string> restore_states(BuiltScene& scene, const nlohmann::json& states) {
  std::vector<std::string> warnings;
  std::set<std::string_view> ids;
  for (BuiltExhibit& built : scene.exhibits()) {
    ids.insert(built.spec.id);
    for (const std::string& warning : restore_exhibit(scene, built, states)) {
      warnings.push_back(fmt::format("in \"{}\", {}", built.spec.id, warning));
    }
  }
  if (!states.is_object()) {
    warnings.emplace_back("the exhibits' states are passed over: they must be an object, in { }");
    return warnings;
  }
  for (const auto& state : states.items()) {
    if (!ids.contains(state.key())) {
      warnings.push_back(fmt::format(
          "the state of \"{}\" is passed over: this scene has no such exhibit", state.key()));
    }
  }
  return warnings;
}

void note_carried(BuiltScene& scene, std::map<std::string, CarriedState>& carried) {
  for (const BuiltExhibit& built : scene.exhibits()) {
    carried[built.spec.id] = {built.exhibit->visitor_state(StateTime::opening),
                              built.exhibit->visitor_state(StateTime::settled)};
  }
}

void put_back_carried(BuiltScene& scene, const std::map<std::string, CarriedState>& carried) {
  for (BuiltExhibit& built : scene.exhibits()) {
    const auto before = carried.find(built.spec.id);
    if (before == carried.end() || !has_visitor_state(*built.exhibit)) {
      continue;
    }
    ExhibitChange change =
        visitors_change(before->second, built.exhibit->visitor_state(StateTime::opening));
    if (!change.values.empty()) {
      // What no longer fits was taken away by the author, who needs no warning of it.
      apply_fitting_parts(scene, built, std::move(change));
    }
  }
}

}  // namespace vitrine::exhibits
