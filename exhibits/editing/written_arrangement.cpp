#include "exhibits/editing/written_arrangement.hpp"

#include <algorithm>

#include "exhibits/editing/written_plan.hpp"
#include "exhibits/layout/steps.hpp"
#include "exhibits/venue/groups.hpp"
#include "exhibits/venue/kept_places.hpp"

namespace vitrine::exhibits {
namespace {

using config::TomlValue;

TomlValue exact_pair(const glm::vec2& pair) {
  return TomlValue::list({TomlValue::number(pair.x), TomlValue::number(pair.y)});
}

// To the last bit, so that no light has to be baked again.
TomlValue exact_placement(const Placement& placement) {
  const double degrees = glm::degrees(static_cast<double>(placement.yaw));
  const bool is_whole = static_cast<float>(glm::radians(std::round(degrees))) == placement.yaw;
  TomlValue table =
      TomlValue::table({{"position", exact_pair(placement.position)},
                        {"yaw", TomlValue::number(is_whole ? std::round(degrees) : degrees)}});
  if (placement.scale != 1) {
    table.add("scale", TomlValue::number(placement.scale));
  }
  return table;
}

TomlValue exact_sign(const Placement& placement, float elevation) {
  TomlValue table = exact_placement(placement);
  table.add("elevation", TomlValue::number(elevation));
  return table;
}

// Benches and partitions. The rest belongs to an exhibit, to the title or to the author.
std::vector<Furniture> loose_furniture(const Arrangement& arranged) {
  std::vector<Furniture> loose = arranged.layout.plan.furniture;
  for (const Berth& berth : arranged.layout.berths) {
    for (const Furniture& own : berth.space.furniture) {
      std::erase(loose, within(berth.placement, own));
    }
  }
  const std::optional<TitleBerth>& title = arranged.layout.title;
  std::erase_if(loose, [&](const Furniture& piece) {
    const auto holds = [&](const Placement& sign) {
      return overlap(patch_of(piece), Patch{sign}.grown(0.01F));
    };
    // A group has one panel, which none of its members knows of.
    const bool bears_a_group = std::ranges::any_of(arranged.wholes, [&](const Whole& whole) {
      return whole.has_panel && holds(whole.placement);
    });
    return piece.kind != FurnitureKind::bench &&
           (piece.kind != FurnitureKind::panel || bears_a_group ||
            (title && holds(title->placement)));
  });
  return loose;
}

void add_furniture(const Arrangement& arranged, TomlValue& table) {
  for (const auto& [key, kind] :
       {std::pair("benches", FurnitureKind::bench), {"panels", FurnitureKind::panel}}) {
    TomlValue list = TomlValue::list({});
    for (const Furniture& piece : loose_furniture(arranged)) {
      if (piece.kind == kind) {
        TomlValue& entry = list.items.emplace_back(exact_placement({piece.position, piece.yaw}));
        entry.add("size", exact_pair(piece.size));
        entry.add("height", TomlValue::number(piece.height));
      }
    }
    if (!list.items.empty()) {
      table.add(key, std::move(list));
    }
  }
}

TomlValue surroundings_value(const SceneSpec& scene, const Arrangement& arranged) {
  TomlValue table;
  if (!arranged.building && !scene.floor_size) {
    table.add("floor", exact_pair(arranged.layout.plan.floor_size));
  }
  if (const std::optional<TitleBerth>& title = arranged.layout.title;
      title && arranged.brief.title_size && !introduction_of(scene)) {
    table.add("title",
              exact_sign({title->placement.position, title->placement.yaw, 0, title->scale},
                         title->centre_height));
  }
  add_furniture(arranged, table);
  if (arranged.building && !arranged.building->maps.empty()) {
    TomlValue maps = TomlValue::list({});
    for (const Placement& map : arranged.building->maps) {
      maps.items.push_back(exact_sign(map, map.lift));
    }
    table.add("maps", std::move(maps));
  }
  return table;
}

TomlValue places_to_keep(const Edit& edit) {
  const SceneSpec& scene = edit.scene();
  const std::vector<std::optional<KeptPlace>> kept = kept_places_of(scene);
  std::vector<bool> is_fixed(kept.size());
  for (std::size_t index = 0; index < kept.size(); ++index) {
    const ExhibitSpec& spec = scene.exhibits[index];
    if (kept[index] || spec.position || (edit.arrangement().building && spec.room.along)) {
      is_fixed[edit.arrangement().wholes[index].first] = true;
    }
  }
  TomlValue places;
  for (std::size_t index = 0; index < kept.size(); ++index) {
    if (edit.arrangement().wholes[index].first == index && !is_fixed[index]) {
      places.add(scene.exhibits[index].id, kept_place_value(edit, index));
    }
  }
  return places;
}

}  // namespace

config::TomlValue position_value(const glm::dvec2& position) {
  return TomlValue::list({TomlValue::rounded(position.x, 3), TomlValue::rounded(position.y, 3)});
}

config::TomlValue yaw_value(double yaw) {
  return TomlValue::rounded(glm::degrees(camera::wrap_angle(yaw)), 2);
}

config::TomlPath kept_place_path(const std::string& id) {
  return {"arrangement", "places", id};
}

config::TomlValue kept_place_value(const Edit& edit, std::size_t index) {
  const Arrangement& arranged = edit.arrangement();
  TomlValue place = exact_placement(arranged.wholes[index].placement);
  if (arranged.surroundings.cramped || arranged.layout.berths[index].cramped) {
    place.add("cramped", TomlValue::boolean(true));
  }
  return place;
}

void write_arrangement(Edit& edit) {
  const SceneSpec& scene = edit.scene();
  const Arrangement& arranged = edit.arrangement();
  config::TomlDocument& file = edit.document();
  if (arranged.building && !scene.plan) {
    write_drawn_plan(edit);
  }
  if (const glm::vec2 floor = arranged.layout.plan.floor_size;
      scene.floor_size && floor != *scene.floor_size) {
    file.set({"floor", "size"}, exact_pair(floor));
  }
  if (!scene.kept) {
    file.add_section({"arrangement"}, surroundings_value(scene, arranged),
                     "where Vitrine put what was not placed by hand, so that it stays there");
  }
  const TomlValue places = places_to_keep(edit);
  if (!places.items.empty() && !file.has({"arrangement", "places"})) {
    file.add_section({"arrangement", "places"}, places);
    return;
  }
  for (std::size_t at = 0; at < places.items.size(); ++at) {
    file.set(kept_place_path(places.keys[at]), places.items[at]);
  }
}

void release_place(Edit& edit, std::size_t index) {
  const ExhibitSpec& spec = edit.scene().exhibits[index];
  if (edit.scene().kept && edit.scene().kept->places.contains(spec.id)) {
    edit.document().remove(kept_place_path(spec.id));
  }
  if (asks_for_a_place(spec)) {
    for (const char* key : {"position", "yaw", "wall", "along"}) {
      edit.document().remove(exhibit_path(index, key));
    }
  }
}

}  // namespace vitrine::exhibits
