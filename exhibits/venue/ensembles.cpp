#include "exhibits/venue/ensembles.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "exhibits/layout/introduction.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/group_key.hpp"
#include "exhibits/venue/groups.hpp"

namespace vitrine::exhibits {

Ensembles::Ensembles(const SceneSpec& scene, const std::vector<Wish>& wishes,
                     const Typesetter& typesetter, config::Diagnostics& diagnostics)
    : scene_(scene),
      typesetter_(typesetter),
      introduction_(introduction_of(scene)),
      unit_of_(wishes.size()) {
  std::vector<bool> grouped(wishes.size());
  for (std::vector<std::size_t>& members : groups_in(scene, wishes, diagnostics)) {
    std::vector<Caption> captions;
    for (const std::size_t member : members) {
      grouped[member] = true;
      if (scene.exhibits[member].is_stop) {
        captions.push_back(scene.exhibits[member].caption);
      }
    }
    Unit& unit = units_.emplace_back(Unit{std::move(members)});
    if (wishes[unit.members.front()].space.mounting != Mounting::standing) {
      unit.key = group_key(typesetter, captions, theme_of(scene.surround), scene.style.font);
    }
  }
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    if (!grouped[index]) {
      units_.push_back({{index}});
    }
  }
  std::ranges::sort(units_, {}, [this](const Unit& unit) {
    return std::pair(unit.members.front() != introduction_, unit.members.front());
  });
  for (std::size_t unit = 0; unit < units_.size(); ++unit) {
    for (const std::size_t member : units_[unit].members) {
      unit_of_[member] = unit;
    }
  }
  if (introduction_ && !is_plain(scene.surround)) {
    constexpr float narrowest_title = 1.9F;
    title_setting_ = {
        .column = std::max(wishes[*introduction_].space.piece.size().x, narrowest_title),
        .repeats_heading =
            config::equal_ignoring_case(scene.exhibits[*introduction_].caption.title, scene.title)};
  }
}

bool Ensembles::bears_title(const Unit& unit, const Brief& brief) const {
  return unit.members.front() == introduction_ && brief.title_size;
}

Ensemble Ensembles::ensemble_of(const Unit& unit, const Brief& brief) const {
  std::vector<Space> spaces;
  spaces.reserve(unit.members.size());
  for (const std::size_t member : unit.members) {
    spaces.push_back(brief.wishes[member].space);
  }
  if (bears_title(unit, brief)) {
    return under_title(spaces.front(), *brief.title_size, starts_right_to_left(scene_.title));
  }
  if (unit.key) {
    return hung_together(spaces, unit.key->size);
  }
  return spaces.size() > 1 ? stood_together(spaces) : Ensemble{spaces.front(), {glm::vec3(0)}};
}

// The first member that asks for a place speaks for all, and so does the first that names a room.
void Ensembles::add_wish(const Unit& unit, const Ensemble& ensemble, const Brief& brief,
                         Brief& joined, std::vector<RoomWish>& rooms) const {
  const auto first_that = [&](const auto& holds) {
    const auto found = std::ranges::find_if(
        unit.members, [&](std::size_t member) { return holds(scene_.exhibits[member]); });
    return found == unit.members.end() ? unit.members.front() : *found;
  };
  const std::size_t placed = first_that(asks_for_a_place);
  Wish& wish = joined.wishes.emplace_back(brief.wishes[placed]);
  for (const std::size_t member : unit.members) {  // one of which may have a kept place
    if (const Wish& own = brief.wishes[member]; own.position && !wish.position) {
      std::tie(wish.position, wish.yaw, wish.scale) = std::tie(own.position, own.yaw, own.scale);
    }
  }
  RoomWish& room = rooms.emplace_back(scene_.exhibits[placed].room);
  if (wish.elevation && bears_title(unit, brief)) {
    *wish.elevation += ensemble.space.piece.centre().y - wish.space.piece.centre().y;
  }
  wish.space = ensemble.space;
  room.room = placed == introduction_ ? first_room_of(scene_)
                                      : scene_
                                            .exhibits[first_that([](const ExhibitSpec& spec) {
                                              return !spec.room.room.empty();
                                            })]
                                            .room.room;
}

PlanLayout Ensembles::lay_out(const Brief& brief, const LayOut& lay_out) const {
  Brief joined = brief;
  joined.wishes.clear();
  std::vector<RoomWish> rooms;
  std::vector<Ensemble> ensembles;
  for (const Unit& unit : units_) {
    add_wish(unit, ensembles.emplace_back(ensemble_of(unit, brief)), brief, joined, rooms);
  }
  if (introduction_) {
    joined.title_size.reset();
  }
  PlanLayout laid = lay_out(joined, std::move(rooms));

  Layout& layout = laid.layout;
  const std::vector<Berth> wholes =
      std::exchange(layout.berths, std::vector<Berth>(unit_of_.size()));
  laid.wholes.resize(unit_of_.size());
  for (std::size_t index = 0; index < units_.size(); ++index) {
    const Unit& unit = units_[index];
    Whole whole{unit.members.front(), wholes[index].placement,
                wholes[index].placement.lift + wholes[index].space.piece.centre().y};
    whole.has_panel =
        wholes[index].space.furniture.size() > ensembles[index].space.furniture.size();
    whole.placement.scale = wholes[index].scale;
    const bool alone = unit.members.size() == 1 && !unit.key && !bears_title(unit, brief);
    for (std::size_t at = 0; at < unit.members.size(); ++at) {
      const std::size_t member = unit.members[at];
      laid.wholes[member] = whole;
      layout.berths[member] = alone ? wholes[index]
                                    : member_berth(wholes[index], brief.wishes[member].space,
                                                   ensembles[index].offsets[at], layout.area);
    }
  }
  if (introduction_) {
    const Berth& whole = wholes.front();
    if (brief.title_size) {
      layout.title = {whole.placement, whole.rise + ensembles.front().sign_centre.y * whole.scale,
                      whole.scale, whole.cutaway};
    }
    open_facing(whole, brief, layout);
  }
  for (Compromise& compromise : laid.compromises) {
    compromise.wish = units_[compromise.wish].members.front();
  }
  for (const std::size_t unit : std::exchange(laid.squeezed, {})) {
    std::ranges::copy(units_[unit].members, std::back_inserter(laid.squeezed));
  }
  return laid;
}

std::vector<render::Part> Ensembles::signs_of(std::size_t exhibit, const Brief& brief,
                                              const glm::vec3& wall_color) const {
  const Unit& unit = units_[unit_of_[exhibit]];
  std::vector<render::Part> parts;
  if (!unit.key) {
    return parts;
  }
  if (scene_.exhibits[exhibit].is_stop) {
    const std::size_t number = std::ranges::count_if(unit.members, [&](std::size_t member) {
      return member <= exhibit && scene_.exhibits[member].is_stop;
    });
    parts = group_numeral(typesetter_, number, brief.wishes[exhibit].space.piece, wall_color,
                          scene_.style.font);
  }
  if (exhibit == unit.members.back()) {
    const Ensemble ensemble = ensemble_of(unit, brief);
    for (render::Part part : unit.key->parts) {
      part.transform = moved_to(ensemble.sign_centre - ensemble.offsets.back()) * part.transform;
      parts.push_back(std::move(part));
    }
  }
  return parts;
}

}  // namespace vitrine::exhibits
