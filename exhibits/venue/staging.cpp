#include "exhibits/venue/staging.hpp"

#include <map>

#include "exhibits/base/change.hpp"
#include "exhibits/scene/state_bridge.hpp"

namespace vitrine::exhibits {
namespace {

struct ExhibitSteps {
  const TourStep* reached = nullptr;  // the latest one, if any
  const TourStep* last = nullptr;     // of the whole tour, which has every key that the tour sets
};

void stage_exhibit(Venue& venue, const std::string& id, const ExhibitSteps& steps, double seconds) {
  const std::any as_written;
  const std::any& state = steps.reached != nullptr ? steps.reached->state : as_written;
  Exhibit& exhibit = venue.exhibit(id);
  const ExhibitState* toured = step_values(steps.last->state);
  if (toured == nullptr || !has_visitor_state(exhibit)) {
    exhibit.take_state(state, seconds);
    return;
  }
  // What the tour never sets stays as the visitor has it.
  ExhibitChange change{id, exhibit.visitor_state(StateTime::settled), true, seconds};
  for (const auto& member : toured->items()) {
    change.values.erase(member.key());
  }
  if (const ExhibitState* values = step_values(state)) {
    change.values.update(*values);
  }
  venue.apply(change);
}

}  // namespace

void stage_tour(Venue& venue, const Tour& tour, std::size_t count, double seconds) {
  std::map<std::string, ExhibitSteps> toured;
  for (std::size_t index = 0; index < tour.steps.size(); ++index) {
    const TourStep& step = tour.steps[index];
    if (step.scene == venue.scene().id && !step.exhibit.empty()) {
      ExhibitSteps& steps = toured[step.exhibit];
      steps.last = &step;
      steps.reached = index < count ? &step : steps.reached;
    }
  }
  for (const auto& [id, steps] : toured) {
    stage_exhibit(venue, id, steps, seconds);
  }
}

}  // namespace vitrine::exhibits
