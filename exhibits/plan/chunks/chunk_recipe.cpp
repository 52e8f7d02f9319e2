#include "exhibits/plan/chunks/chunk_recipe.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "exhibits/layout/patch.hpp"
#include "exhibits/plan/chunks/chunk_grid.hpp"
#include "exhibits/plan/chunks/prop_models.hpp"
#include "exhibits/stage/furniture.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int out_of_doors = -1;
constexpr float shadow_reach = 6;
constexpr float farthest_lit_subject = 24;

// Gathers a recipe's compartments, in an order that does not depend on how enclosures are numbered.
class RecipeWriter {
 public:
  RecipeWriter(const Building& building, LayerKind kind, const glm::ivec2& chunk)
      : building_(building),
        survey_(building.survey),
        grid_(survey_.plan()),
        chunk_(chunk),
        ground_(grid_.ground_of(chunk)),
        about_(survey_.squares_under(ground_.grown(shadow_reach))),
        recipe_{kind, building.surround, building.height} {}

  ChunkRecipe write() && {
    switch (recipe_.kind) {
      case LayerKind::floor:
        add_floors();
        break;
      case LayerKind::walls:
        add_walls();
        break;
      case LayerKind::ceiling:
        if (building_.surround == Surround::gallery) {
          add_floors();
          add_riggings();
        }
        break;
      case LayerKind::furniture:
        add_furniture();
        break;
      case LayerKind::props:
        recipe_.props = props_in(survey_, grid_.tiles_of(chunk_), building_.height);
        break;
    }
    if (!recipe_.compartments.empty()) {
      add_light();
    }
    return std::move(recipe_);
  }

 private:
  int enclosure_of(int bay) const {
    return bay == no_bay ? out_of_doors : survey_.bays()[bay].enclosure;
  }
  int room_of(int bay) const { return bay == no_bay ? no_room : survey_.bays()[bay].room; }
  bool owns(const glm::vec2& point) const { return grid_.chunk_under(point) == chunk_; }

  Compartment& compartment_of(int bay) {
    const auto index = compartments_.emplace(enclosure_of(bay), compartments_.size()).first->second;
    recipe_.compartments.resize(compartments_.size());
    return recipe_.compartments[index];
  }
  // Null if the chunk has no share of the bay's enclosure.
  Compartment* lit_with(int bay) {
    const auto known = compartments_.find(enclosure_of(bay));
    return known == compartments_.end() || bay == no_bay ? nullptr
                                                         : &recipe_.compartments[known->second];
  }

  std::set<int> own_bays() const {
    std::set<int> bays;
    survey_.squares_under(ground_).for_each(
        [&](const glm::ivec2& square) { bays.insert(survey_.bay_at(square)); });
    bays.erase(no_bay);
    return bays;
  }

  void add_floors() {
    bool drawn = false;
    grid_.tiles_of(chunk_).for_each(
        [&](const glm::ivec2& tile) { drawn = drawn || survey_.plan().map.at(tile) != ' '; });
    for (const int bay : drawn ? own_bays() : std::set<int>()) {
      const bool ceiling = recipe_.kind == LayerKind::ceiling;
      compartment_of(bay).floors.push_back(
          {survey_.ground_of(survey_.bays()[bay].squares).within(ground_),
           ceiling ? Flooring{} : survey_.finish_of(room_of(bay)).floor});
      if (ceiling) {
        compartment_of(bay).wall_paint = survey_.finish_of(room_of(bay)).wall_color;
      }
    }
  }

  void add_riggings() {
    constexpr float narrowest_rigged = 1.6F;
    for (const int bay : own_bays()) {
      const FloorRectangle floor = building_.floor_of(bay);
      if (!owns(floor.centre())) {
        continue;
      }
      Rigging rigging{building_.tracks_of(bay)};
      for (const Subject& subject : building_.subjects) {
        if (floor.distance_to({subject.centre.x, subject.centre.z}) < 1 &&
            building_.bay_of(subject) == bay) {
          std::ranges::copy(lamps_for(subject, rigging.tracks), std::back_inserter(rigging.lamps));
        }
      }
      if (!rigging.lamps.empty() || std::min(floor.size().x, floor.size().y) > narrowest_rigged) {
        recipe_.riggings.push_back(std::move(rigging));
      }
    }
  }

  // Nothing if no part of it is within `region`.
  std::optional<PaintedFace> clipped(const WallFace& face, const FloorRectangle& region) const {
    const FloorRectangle line = face.line.within(region);
    if (line.size()[face.axis] < 1e-3F || line.size()[1 - face.axis] < 0) {
      return std::nullopt;
    }
    return PaintedFace{line, face.normal(), face.lintel ? doorway_height(building_.height) : 0};
  }

  void add_words(const Inscription& inscription) {
    if (owns(inscription.placement.position)) {
      recipe_.words.push_back({inscription.text, inscription.placement.matrix(), inscription.size,
                               inscription.width, survey_.finish_of(inscription.room).wall_color,
                               building_.font});
    }
  }

  // Over a doorway stands the name of the room that it leads to.
  void add_door_sign(const WallFace& lintel) {
    const glm::vec2 middle = lintel.line.centre();
    const int here = room_of(lintel.bay);
    const int beyond = room_of(survey_.bay_under(middle - lintel.normal() * wall_thickness));
    const float foot = doorway_height(building_.height);
    if (beyond != no_room && beyond != here && building_.height > foot + 0.55F) {
      add_words({survey_.plan().rooms[beyond].title,
                 {middle, yaw_towards(lintel.normal()), foot + 0.33F},
                 0.19F,
                 lintel.length() + 0.4F,
                 here});
    }
  }

  void add_walls() {
    for (const WallFace& face : faces_in(survey_, about_)) {
      if (std::optional<PaintedFace> own = clipped(face, ground_)) {
        own->paint = survey_.finish_of(room_of(face.bay)).wall_color;
        compartment_of(face.bay).faces.push_back(*own);
        compartment_of(face.bay).wall_paint = own->paint;
      }
      if (face.lintel) {
        add_door_sign(face);
      }
    }
    std::ranges::for_each(building_.room_names,
                          [this](const Inscription& name) { add_words(name); });

    const CellRange near = survey_.squares_under(ground_).grown(1);
    const auto add_clipped = [&](std::vector<FloorRectangle>& own,
                                 const std::vector<FloorRectangle>& all) {
      for (const FloorRectangle& each : all) {
        if (!each.within(ground_).empty()) {
          own.push_back(each.within(ground_));
        }
      }
    };
    add_clipped(recipe_.wall_tops, walls_in(survey_, near));
    add_clipped(recipe_.wall_tops, thick_walls_in(survey_, near));
    add_clipped(recipe_.parapets, parapets_in(survey_, near));
    for (const Doorway& doorway : doorways_in(survey_, near)) {
      if (owns(doorway.ground.centre())) {
        recipe_.doorways.push_back(doorway);
        recipe_.wall_tops.push_back(doorway.ground);
      }
    }
  }

  void add_furniture() {
    for (const Furniture& thing : building_.furniture) {
      if (owns(thing.position)) {
        const int bay = survey_.bay_under(thing.position);
        compartment_of(bay).furniture.push_back(thing);
        if (thing.kind == FurnitureKind::panel || thing.kind == FurnitureKind::block) {
          compartment_of(bay).wall_paint = survey_.finish_of(room_of(bay)).wall_color;
        }
      }
    }
  }

  void add_light() {
    if (recipe_.kind != LayerKind::ceiling) {
      add_lamps();
      add_shadows_of_things();
    }
    for (const WallFace& face : faces_in(survey_, about_)) {
      Compartment* compartment = lit_with(face.bay);
      if (compartment == nullptr) {
        continue;
      }
      if (const auto near = clipped(face, ground_.grown(wall_shade_reach))) {
        compartment->walls_near.push_back(*near);
      }
      if (!face.lintel && std::ranges::any_of(compartment->lamps, [&](const Lamp& lamp) {
            return may_shade(face, lamp);
          })) {
        const glm::vec2 middle = face.line.centre() - face.normal() * (wall_thickness / 2);
        compartment->occluders.push_back(
            {.box = {{middle.x, building_.height / 2, middle.y},
                     glm::vec3(face.length(), building_.height, wall_thickness) / 2.0F,
                     {face.normal().x, 0, face.normal().y}},
             .dims_ambient = false});
      }
    }
  }

  // Only a wall that has more of the same enclosure behind it, or round its corner, hides a lamp.
  bool may_shade(const WallFace& face, const Lamp& lamp) const {
    const glm::vec2 at(lamp.position.x, lamp.position.z);
    const glm::vec2 along(step_along(face.axis));
    const auto is_inside = [&](const glm::vec2& point) {
      return enclosure_of(survey_.bay_under(point - face.normal() * wall_thickness)) ==
             enclosure_of(face.bay);
    };
    return face.line.distance_to(at) < lamp.reach &&
           (is_inside(face.line.min - along * 0.05F) || is_inside(face.line.max + along * 0.05F));
  }

  void add_lamps() {
    for (const Subject& subject : building_.subjects) {
      const float distance = ground_.distance_to({subject.centre.x, subject.centre.z});
      const int bay = distance < farthest_lit_subject ? building_.bay_of(subject) : no_bay;
      Compartment* compartment = lit_with(bay);
      if (compartment == nullptr) {
        continue;
      }
      std::ranges::copy_if(lamps_for(subject, building_.tracks_of(bay)),
                           std::back_inserter(compartment->lamps), [&](const Lamp& lamp) {
                             return ground_.distance_to({lamp.position.x, lamp.position.z}) <
                                    lamp.reach;
                           });
      // A piece brings the shadow on its own plinth with it.
      const bool casts =
          subject.kind == SubjectKind::hung ||
          (subject.kind == SubjectKind::standing && recipe_.kind != LayerKind::furniture);
      if (casts && distance < shadow_reach + subject.size.x) {
        add_subject_occluders({.subjects = {subject}}, subject.kind, compartment->occluders);
      }
    }
  }

  void add_shadows_of_things() {
    for (const Furniture& thing : building_.furniture) {
      Compartment* compartment = lit_with(survey_.bay_under(thing.position));
      if (compartment == nullptr ||
          ground_.distance_to(thing.position) > shadow_reach + glm::length(thing.size)) {
        continue;
      }
      std::ranges::copy(furniture_occluders({.furniture = {thing}}),
                        std::back_inserter(compartment->occluders));
      if (thing.kind == FurnitureKind::well && recipe_.kind == LayerKind::floor) {
        compartment->furniture.push_back(thing);
      }
    }
    const CellRange near = survey_.squares_under(ground_.grown(prop_light_reach)).grown(1);
    for (const FloorRectangle& parapet : parapets_in(survey_, near)) {
      if (Compartment* compartment = lit_with(survey_.bay_under(parapet.centre()))) {
        const glm::vec2 half = parapet.size() / 2.0F;
        compartment->occluders.push_back(
            {{{parapet.centre().x, 0, parapet.centre().y}, {half.x, parapet_height, half.y}}});
      }
    }
    for (const Prop& prop : props_in(survey_, near, building_.height)) {
      if (Compartment* compartment = lit_with(survey_.bay_under(prop.body.position))) {
        add_prop_light(prop, compartment->lamps, compartment->occluders);
      }
    }
  }

  const Building& building_;
  const Survey& survey_;
  ChunkGrid grid_;
  glm::ivec2 chunk_;
  FloorRectangle ground_;
  CellRange about_;
  ChunkRecipe recipe_;
  std::map<int, std::size_t> compartments_;  // by enclosure
};

}  // namespace

ChunkRecipe chunk_recipe(const Building& building, LayerKind kind, const glm::ivec2& chunk) {
  return RecipeWriter(building, kind, chunk).write();
}

}  // namespace vitrine::exhibits
