#include "exhibits/publish/building.hpp"

#include "exhibits/handout/html.hpp"
#include "exhibits/plan/chunks/chunk_baking.hpp"
#include "exhibits/plan/chunks/chunk_grid.hpp"
#include "exhibits/plan/map_board.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "exhibits/publish/streamed.hpp"
#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float coarse_light_pixels_per_metre = 45;  // as from across a room

nlohmann::json rectangle_entry(const FloorRectangle& rectangle) {
  return numbers(glm::vec4(rectangle.min, rectangle.max));
}

Snapshot layer_of(const Building& building, const ChunkRecipe& recipe, ChunkDetail detail,
                  const PropModels& models, const Typesetter& typesetter, JobSystem& jobs) {
  Snapshot layer;
  if (recipe.kind == LayerKind::ceiling) {
    layer.node.cutaway = glm::vec4(0, -1, 0, building.headroom());
  }
  for (const Prop& prop : recipe.props) {
    layer.children.push_back({models.node_of(prop)});
  }
  if (recipe.kind != LayerKind::props && !recipe.empty()) {
    for (StagePiece& piece : bake_chunk(recipe, detail, typesetter, jobs)) {
      layer.children.push_back({{.parts = std::move(piece.parts),
                                 .touch = piece.blocks_pointers ? Touch::block : Touch::none}});
    }
  }
  return layer;
}

nlohmann::json add_chunk(const Publishing& publishing, const Building& building,
                         const glm::ivec2& chunk, const PropModels& models,
                         const Typesetter& typesetter) {
  Snapshot coarse;
  Snapshot fine;
  using enum LayerKind;
  for (const LayerKind kind : {floor, walls, ceiling, furniture, props}) {
    const ChunkRecipe recipe = chunk_recipe(building, kind, chunk);
    const auto baked = [&](ChunkDetail detail) {
      return layer_of(building, recipe, detail, models, typesetter, publishing.jobs);
    };
    fine.children.push_back(baked(ChunkDetail::fine));
    // Furniture has one level of detail.
    coarse.children.push_back(kind == furniture ? fine.children.back()
                                                : baked(ChunkDetail::coarse));
  }
  StreamedEntry entry(publishing.folder);
  entry.add(coarse, coarse_light_pixels_per_metre);
  entry.add(fine, 2 * coarse_light_pixels_per_metre);
  return entry.finish();
}

nlohmann::json add_map(SiteFolder& folder, const Building& building, const Placement& placement,
                       const Typesetter& typesetter, const Prompts& prompts) {
  constexpr float from_afar = 60;  // pixels for each metre
  SceneTree tree;
  const MapBoard board(tree, typesetter, building, placement, prompts);
  Snapshot snapshot = snapshot_of(tree, board.node(), {.roles = {{board.mark_node(), "mark"}}});
  const FloorRectangle& window = board.window();
  snapshot.extras["map"] = {
      {"ground", rectangle_entry(window)},
      {"board", rectangle_entry({board.on_board(window.min), board.on_board(window.max)})}};
  StreamedEntry entry(folder);
  entry.add(snapshot, from_afar, {from_afar});
  entry.add(snapshot, 2 * from_afar);
  return entry.finish();
}

}  // namespace

nlohmann::json plan_entry(const Building& building) {
  const Survey& survey = building.survey;
  nlohmann::json entry{{"height", numbers(building.height)}};
  entry["rooms"] = entry["bays"] = entry["walls"] = nlohmann::json::array();
  for (const RoomSpec& room : survey.plan().rooms) {
    entry["rooms"].push_back(
        {{"title", without_markdown(room.title)}, {"color", css_color(room.finish.wall_color)}});
  }
  for (const Bay& bay : survey.bays()) {
    entry["bays"].push_back(
        {{"floor", rectangle_entry(survey.ground_of(bay.squares))}, {"room", bay.room}});
  }
  const CellRange& all = survey.squares();
  for (const auto& solids :
       {walls_in(survey, all), thick_walls_in(survey, all), parapets_in(survey, all)}) {
    for (const FloorRectangle& solid : solids) {
      entry["walls"].push_back(rectangle_entry(solid));
    }
  }
  return entry;
}

std::vector<nlohmann::json> building_entries(const Publishing& publishing, const Building& building,
                                             const Typesetter& typesetter, const Prompts& prompts) {
  std::vector<glm::ivec2> chunks;
  ChunkGrid(building.survey.plan()).all().for_each([&](const glm::ivec2& chunk) {
    chunks.push_back(chunk);
  });
  const PropModels models;
  std::vector<nlohmann::json> added(chunks.size() + building.maps.size());
  publishing.jobs.for_each(added.size(), [&](std::size_t index) {
    publishing.carry_on();
    added[index] = index < chunks.size()
                       ? add_chunk(publishing, building, chunks[index], models, typesetter)
                       : add_map(publishing.folder, building, building.maps[index - chunks.size()],
                                 typesetter, prompts);
  });
  return added;
}

}  // namespace vitrine::exhibits
