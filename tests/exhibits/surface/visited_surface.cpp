#include "tests/exhibits/surface/visited_surface.hpp"

#include <stdexcept>

#include "exhibits/kinds/registry.hpp"

namespace vitrine::tests {
namespace {

std::optional<exhibits::Exhibition> read_one_surface(const std::string& keys,
                                                     config::Diagnostics& diagnostics) {
  const ScratchFolder folder;
  return exhibits::read_exhibition(
      folder.write("e.toml", "surround = 'dusk'\n[[exhibit]]\nid = 's'\n" + keys), diagnostics);
}

exhibits::Exhibition flawless_surface(const std::string& keys) {
  config::Diagnostics diagnostics;
  std::optional<exhibits::Exhibition> exhibition = read_one_surface(keys, diagnostics);
  if (!diagnostics.all().empty()) {
    throw std::runtime_error(diagnostics.report());
  }
  return std::move(*exhibition);
}

}  // namespace

VisitedSurface::VisitedSurface(const std::string& keys)
    : venue_(flawless_surface(keys), typesetter_) {
  const glm::vec2 spot = venue_.glide_to("s").viewpoint.spot;
  eye_ = {spot.x, exhibits::design_eye_height, spot.y};
}

std::string VisitedSurface::problems_in(const std::string& keys) {
  config::Diagnostics diagnostics;
  read_one_surface(keys, diagnostics);
  return diagnostics.report();
}

nlohmann::json VisitedSurface::inspect() {
  venue_.wait_until_loaded();
  return venue_.inspect("s");
}

glm::vec3 VisitedSurface::control(const std::string& path) {
  const auto place =
      inspect().at("controls").at(nlohmann::json::json_pointer(path)).get<std::array<float, 3>>();
  return {place[0], place[1], place[2]};
}

void VisitedSurface::drag(const glm::vec3& from, const glm::vec3& to) {
  gesture(from, to, {pointers::PointerAction::drag, pointers::PointerAction::release});
}

void VisitedSurface::click(const glm::vec3& at) {
  gesture(at, at, {pointers::PointerAction::release, pointers::PointerAction::click});
  venue_.update({1, eye_});
}

void VisitedSurface::gesture(const glm::vec3& from, const glm::vec3& to,
                             std::initializer_list<pointers::PointerAction> after_press) {
  const pointers::Ray first{eye_, glm::normalize(from - eye_)};
  const std::optional<pointers::Hit> hit = venue_.pick(first, eye_);
  venue_.handle({pointers::PointerAction::press, 0, hit, first});
  for (const pointers::PointerAction action : after_press) {
    venue_.handle({action, 0, hit, {eye_, glm::normalize(to - eye_)}});
  }
}

}  // namespace vitrine::tests
