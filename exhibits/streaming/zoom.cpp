#include "exhibits/streaming/zoom.hpp"

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {

ExhibitChange zoom_change(std::string exhibit, const std::optional<Zoom>& zoom) {
  ExhibitChange change{std::move(exhibit)};
  change.values["zoom"] =
      zoom ? ExhibitState{zoom->centre.x, zoom->centre.y, zoom->width} : ExhibitState();
  return change;
}

std::optional<Zoom> changed_zoom(const std::optional<Zoom>& present, const ExhibitChange& change) {
  const StateReader given = StateReader(change)["zoom"];
  if (!given) {
    return change.from_start ? std::nullopt : present;
  }
  if (given.is_null()) {
    return std::nullopt;
  }
  const std::vector<StateReader> numbers = given.list(3, 3);
  return Zoom{{numbers[0].number(0, 1), numbers[1].number(0, 1)},
              numbers[2].number(Zoom::least_width, Zoom::greatest_width)};
}

}  // namespace vitrine::exhibits
