#include "exhibits/exhibition.hpp"

#include <algorithm>

#include "exhibits/reading/exhibition_path.hpp"

namespace vitrine::exhibits {

bool SceneSpec::uses_coordinates() const {
  return floor_size || visitor_position || !obstacles.empty() ||
         std::ranges::any_of(exhibits,
                             [](const ExhibitSpec& spec) { return spec.position.has_value(); });
}

const SceneSpec* Exhibition::find_scene(std::string_view id) const {
  const auto scene = std::ranges::find(scenes, id, &SceneSpec::id);
  return scene == scenes.end() ? nullptr : &*scene;
}

std::optional<Exhibition> read_exhibition(const std::filesystem::path& path,
                                          config::Diagnostics& diagnostics) {
  Exhibition exhibition = read_what_can_be(path, config::Severity::warning, diagnostics);
  if (diagnostics.has_errors()) {
    return std::nullopt;
  }
  return exhibition;
}

}  // namespace vitrine::exhibits
