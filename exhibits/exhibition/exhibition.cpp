#include "exhibits/exhibition/exhibition.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/languages.hpp"
#include "config/names.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {

glm::vec3 SceneSpec::wall_color() const {
  return style.wall_color ? glm::vec3(render::srgb(*style.wall_color)) : usual_wall_color;
}

bool SceneSpec::uses_coordinates() const {
  return kept || floor_size || visitor_position || !obstacles.empty() ||
         std::ranges::any_of(exhibits,
                             [](const ExhibitSpec& spec) { return spec.position.has_value(); });
}

const SceneSpec* Exhibition::find_scene(std::string_view id) const {
  const auto scene = std::ranges::find(scenes, id, &SceneSpec::id);
  return scene == scenes.end() ? nullptr : &*scene;
}

std::optional<std::string> Exhibition::language_problem(std::string_view tag) const {
  std::vector<std::string> tags;
  for (const Language& each : languages.empty() ? std::vector{language} : languages) {
    tags.push_back(each.tag);
  }
  if (config::match_language(tag, tags)) {
    return std::nullopt;
  }
  return fmt::format("the exhibition has no language \"{}\"; {}", tag,
                     languages.empty() ? "list its languages in its file, under `languages`"
                                       : config::suggest_name(tag, tags));
}

}  // namespace vitrine::exhibits
