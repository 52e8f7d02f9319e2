#include "exhibits/reading/arrangement_keys.hpp"

#include <fmt/format.h>

#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/reading/scene_keys.hpp"

namespace vitrine::exhibits {
namespace {

float read_kept_length(const config::Value& value, config::Bounds bounds, double otherwise) {
  return static_cast<float>(value.length(bounds).value_or(otherwise));
}

Placement read_kept_placement(const config::Table& table) {
  if (!table["position"]) {
    table.error("this has no place; add `position = [x, z]`, or remove it");
  }
  return {read_position(table["position"]).value_or(glm::vec2(0)),
          read_yaw(table["yaw"]).value_or(0)};
}

float read_kept_scale(const config::Table& table, double greatest) {
  return static_cast<float>(table["scale"].number({0.01, greatest}).value_or(1));
}

Furniture read_kept_furniture(const config::Table& table, FurnitureKind kind) {
  const Placement placement = read_kept_placement(table);
  return {kind, placement.position,
          table["size"].length_pair({0.001, 2000}).value_or(glm::dvec2(1)), placement.yaw,
          read_kept_length(table["height"], {0.001, 100}, 1)};
}

}  // namespace

std::shared_ptr<const KeptArrangement> read_kept_arrangement(const config::Value& arrangement) {
  if (!arrangement) {
    return nullptr;
  }
  const config::Table table = arrangement.table();
  const config::Table places = table["places"].table();
  const std::vector<std::string> ids = places.keys();
  const std::size_t longest =
      std::max({ids.size(), table["benches"].list().size(), table["panels"].list().size(),
                table["maps"].list().size()});
  if (longest > most_in_a_scene) {
    table.error(
        fmt::format("it lists {} things of one kind, and a scene holds at most {}; remove it",
                    longest, most_in_a_scene));
    table.ignore_unused();
    return nullptr;
  }
  KeptArrangement kept;
  if (const auto size = table["floor"].length_pair({1, 2000})) {
    kept.floor_size = *size;
  }
  if (table["title"]) {
    const config::Table title = table["title"].table();
    kept.title = {read_kept_placement(title), read_kept_length(title["elevation"], {0, 30}, 2),
                  read_kept_scale(title, 10)};
  }
  for (const auto& [key, kind] :
       {std::pair("benches", FurnitureKind::bench), {"panels", FurnitureKind::panel}}) {
    for (const config::Table& piece : table[key].tables()) {
      kept.furniture.push_back(read_kept_furniture(piece, kind));
    }
  }
  for (const config::Table& map : table["maps"].tables()) {
    kept.maps.push_back(read_kept_placement(map));
    kept.maps.back().lift = read_kept_length(map["elevation"], {0, 30}, 1.5);
  }
  for (const std::string& id : ids) {
    const config::Table place = places[id].table();
    KeptPlace& read =
        kept.places[id] = {read_kept_placement(place), place["cramped"].boolean().value_or(false)};
    read.placement.scale = read_kept_scale(place, 1);
  }
  return std::make_shared<const KeptArrangement>(std::move(kept));
}

}  // namespace vitrine::exhibits
