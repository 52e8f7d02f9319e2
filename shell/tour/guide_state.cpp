// A tour under way, as a value.
#include <fmt/core.h>

#include "exhibits/venue/staging.hpp"
#include "shell/tour/guide.hpp"

namespace vitrine::shell {

std::optional<TourState> Guide::tour_state() const {
  if (tour() == nullptr) {
    return std::nullopt;
  }
  using enum TourState::Lead;
  const TourState::Lead held_or_left = state_ == State::held ? paused : left;
  return TourState{tour_id_, step_, state_ == State::leading ? leading : held_or_left,
                   arrived_at_.has_value(), !staging_due_};
}

std::optional<std::string> Guide::restore(const TourState& state) {
  stop();
  if (std::optional<std::string> problem = tour_problem(venue_.exhibition(), state.id)) {
    return problem;
  }
  tour_id_ = state.id;
  set_state(State::left);
  const exhibits::Tour& tour = present_tour();
  if (state.step >= tour.steps.size()) {
    stop();
    return fmt::format("the tour \"{}\" has no step {}", tour.id, state.step + 1);
  }
  tour_id_ = tour.id;
  take_up(state.step);
  staging_due_ = !state.staged;
  arrived_at_ = state.arrived ? std::optional(party_.pose()) : std::nullopt;
  sound_ = state.arrived ? narration().audio : std::filesystem::path();  // it is not said again
  exhibits::stage_tour(venue_, tour, state.staged ? step_ + 1 : step_);
  if (state.lead != TourState::Lead::left) {
    set_state(state.lead == TourState::Lead::leading ? State::leading : State::held);
  }
  return std::nullopt;
}

}  // namespace vitrine::shell
