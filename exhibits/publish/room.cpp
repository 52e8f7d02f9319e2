#include "exhibits/publish/room.hpp"

#include <algorithm>
#include <set>

#include "exhibits/plan/built_plan.hpp"
#include "exhibits/publish/building.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "exhibits/publish/streamed.hpp"
#include "exhibits/publish/web_pictures.hpp"
#include "exhibits/scene/viewer.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "render/contrast.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {
namespace {

// A browser would make mipmaps of its own, and these are blurred for a roughness each.
render::Image levels_side_by_side(const render::Texture& texture) {
  const render::Image& top = texture.levels.front();
  render::Image strip{2 * top.width, top.height, top.format,
                      std::vector<std::uint8_t>(2 * top.pixels.size(), 255)};
  std::ptrdiff_t left = 0;
  for (const render::Image& level : texture.levels) {
    for (std::ptrdiff_t y = 0; y < level.height; ++y) {
      std::copy_n(level.pixels.begin() + 4 * y * level.width, 4 * level.width,
                  strip.pixels.begin() + 4 * (y * strip.width + left));
    }
    left += level.width;
  }
  return strip;
}

nlohmann::json environment_entry(SiteFolder& folder, const render::Environment& environment,
                                 std::uint32_t accent) {
  nlohmann::json entry{{"keyLight", numbers(environment.key_light)},
                       {"background", numbers(environment.background)}};
  for (const glm::vec3& coefficient : environment.ambient.diffuse) {
    entry["diffuse"].push_back(numbers(coefficient));
  }
  for (const glm::vec4& form : render::accent_forms(accent)) {
    entry["accent"].push_back(numbers(glm::vec3(form)));
  }
  if (const auto& reflections = environment.ambient.reflections) {
    entry["reflections"] =
        site_address(add_picture(folder, levels_side_by_side(*reflections), Fidelity::exact));
  }
  if (const render::Panorama& panorama = environment.panorama; panorama.picture) {
    entry["panorama"] = {
        {"picture",
         site_address(add_picture(folder, panorama.picture->levels.front(), Fidelity::exact))},
        {"halfSize", numbers(panorama.half_size)},
        {"height", numbers(panorama.height)}};
  }
  if (const auto backdrop = gltf_of(folder, {{.parts = environment.backdrop}})) {
    entry["backdrop"] = site_address(folder.add(backdrop->bytes, "glb"));
  }
  return entry;
}

// The stage of a single room, and whatever is lettered on the walls.
Snapshot fixtures_of(Venue& venue) {
  BuiltScene& scene = venue.built_scene();
  const SceneTree& tree = scene.tree();
  std::set<std::uint64_t> on_screens;
  for (const NodeId root : tree.roots()) {
    if (tree[root].visible) {
      on_screens.insert(root.packed());
    }
  }
  venue.face({.in_headset = true});
  Snapshot fixtures;
  for (const NodeId root : tree.roots()) {
    if (tree[root].visible && root != scene.tabs_node() && scene.owner_of(root) == nullptr) {
      Snapshot& added = fixtures.children.emplace_back(snapshot_of(tree, root));
      if (!on_screens.contains(root.packed())) {
        added.extras["role"] = "headsetOnly";
      }
    }
  }
  sort_children(fixtures);
  return fixtures;
}

}  // namespace

void add_room(const Publishing& publishing, Venue& venue, const Typesetter& typesetter,
              nlohmann::json& entry) {
  const BuiltScene& scene = venue.built_scene();
  entry["environment"] = environment_entry(publishing.folder, *scene.environment(),
                                           scene.spec().style.accent.value_or(render::accent_rgb));
  StreamedEntry fixtures(publishing.folder);
  fixtures.add(fixtures_of(venue), 1);
  std::vector<nlohmann::json> room(1, fixtures.finish());
  if (const BuiltPlan* plan = scene.plan()) {
    entry["plan"] = plan_entry(plan->building());
    std::ranges::move(
        building_entries(publishing, plan->building(), typesetter, venue.exhibition().prompts),
        std::back_inserter(room));
  }
  std::erase_if(room, [](const nlohmann::json& part) { return part["grades"].empty(); });
  entry["room"] = std::move(room);
}

}  // namespace vitrine::exhibits
