#include "shell/together/grounds.hpp"

#include "exhibits/venue/arrangement.hpp"

namespace vitrine::shell {

std::vector<room::Ground> grounds_of(const exhibits::Exhibition& exhibition,
                                     const exhibits::Typesetter& typesetter,
                                     config::Settings settings) {
  std::vector<room::Ground> grounds;
  for (const exhibits::SceneSpec& scene : exhibition.scenes) {
    config::Diagnostics told_on_entering;
    exhibits::Layout layout =
        exhibits::arrange(exhibition, scene, typesetter, told_on_entering).layout;
    settings.adopt_exhibition(scene.settings);
    grounds.push_back({scene.id, std::move(layout.area), settings, layout.opening.start});
    for (const exhibits::Berth& berth : layout.berths) {
      grounds.back().stops.push_back(berth.viewpoint.spot);
    }
  }
  return grounds;
}

}  // namespace vitrine::shell
