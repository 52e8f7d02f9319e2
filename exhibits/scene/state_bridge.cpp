#include "exhibits/scene/state_bridge.hpp"

#include <fmt/format.h>

#include "exhibits/base/state_merging.hpp"
#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {

void Exhibit::set_param(std::string_view name, double value) {
  apply_change(param_change({}, name, value));
}

Memory Exhibit::memory() const {
  if (!has_visitor_state(*this)) {
    return {};
  }
  return {CarriedState{visitor_state(StateTime::opening), visitor_state(StateTime::settled)}};
}

std::any Blueprint::read_step(const config::Table& step, const std::any& before) const {
  const ExhibitState* earlier = step_values(before);
  ExhibitState after = state_after_step(step, earlier != nullptr ? *earlier : ExhibitState());
  return after.is_null() ? std::any() : std::make_any<ExhibitState>(std::move(after));
}

bool has_visitor_state(const Exhibit& exhibit) {
  return !exhibit.visitor_state(StateTime::opening).is_null();
}

void deliver_change(Exhibit& exhibit, const ExhibitChange& change) {
  if (has_visitor_state(exhibit)) {
    try {
      exhibit.apply_change(change);
    } catch (const nlohmann::json::exception& error) {  // from a kind that uses no StateReader
      throw CommandError(fmt::format("the state does not fit this exhibit: {}", error.what()));
    }
    return;
  }
  const StateReader values(change);
  values.allow_only({"params"});
  if (change.from_start) {
    exhibit.take_state({}, change.seconds);
  }
  for (const std::string& name : values["params"].keys()) {
    exhibit.set_param(name, values["params"][name].number());
  }
}

const ExhibitState* step_values(const std::any& state) {
  return std::any_cast<ExhibitState>(&state);
}

Memory memory_besides_state(const Exhibit& exhibit) {
  Memory memory = exhibit.memory();
  if (has_visitor_state(exhibit) && memory.state.type() == typeid(CarriedState)) {
    memory.state.reset();
  }
  return memory;
}

void resume_from_memory(Exhibit& exhibit, const Memory& memory) {
  if (const auto* carried = std::any_cast<CarriedState>(&memory.state)) {
    apply_what_fits(visitors_change(*carried, exhibit.visitor_state(StateTime::opening)),
                    [&exhibit](const ExhibitChange& change) { exhibit.apply_change(change); });
  }
}

}  // namespace vitrine::exhibits
