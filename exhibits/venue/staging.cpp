#include "exhibits/venue/staging.hpp"

#include <map>

namespace vitrine::exhibits {

void stage_tour(Venue& venue, const Tour& tour, std::size_t count, double seconds) {
  const std::any as_written;
  std::map<std::string_view, const std::any*> states;
  for (std::size_t index = 0; index < tour.steps.size(); ++index) {
    const TourStep& step = tour.steps[index];
    if (step.scene != venue.scene().id || step.exhibit.empty()) {
      continue;
    }
    if (index < count) {
      states[step.exhibit] = &step.state;
    } else {
      states.try_emplace(step.exhibit, &as_written);
    }
  }
  for (const auto& [id, state] : states) {
    venue.exhibit(id).take_state(*state, seconds);
  }
}

}  // namespace vitrine::exhibits
