#include "exhibits/editing/holding_still.hpp"

#include <algorithm>

#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/layout/kept_arrangement.hpp"

namespace vitrine::exhibits {
namespace {

bool is_same_spot(const Placement& a, const Placement& b) {
  constexpr float unseen = 0.002F;
  return glm::distance(a.position, b.position) < unseen &&
         glm::distance(a.front(), b.front()) < unseen;
}

bool are_walls_the_same(const Arrangement& a, const Arrangement& b) {
  const auto& [title, other] = std::tie(a.layout.title, b.layout.title);
  const auto benches = [](const Arrangement& each) {
    std::vector<Furniture> all = each.layout.plan.furniture;
    std::erase_if(all, [](const Furniture& piece) { return piece.kind != FurnitureKind::bench; });
    return all;
  };
  if (is_plain(a.brief.surround)) {
    return true;
  }
  return a.layout.plan.floor_size == b.layout.plan.floor_size && !a.building == !b.building &&
         (!title || (other && is_same_spot(title->placement, other->placement))) &&
         (b.brief.kept || benches(a) == benches(b)) &&
         (!a.building || b.brief.kept ||
          std::ranges::equal(a.building->maps, b.building->maps, is_same_spot));
}

// Whether all but the exhibits named is where it was: the pieces, the walls and the signs.
bool stands_still(const Edit& before, const Edit& after, const std::set<std::string>& except) {
  std::map<std::string_view, const Berth*> berths;
  for (std::size_t index = 0; index < before.scene().exhibits.size(); ++index) {
    berths[before.scene().exhibits[index].id] = &before.arrangement().layout.berths[index];
  }
  for (std::size_t index = 0; index < after.scene().exhibits.size(); ++index) {
    const std::string& id = after.scene().exhibits[index].id;
    const Berth& now = after.arrangement().layout.berths[index];
    if (const auto old = berths.find(id);
        old != berths.end() && !except.contains(id) &&
        (!is_same_spot(old->second->placement, now.placement) || old->second->scale != now.scale)) {
      return false;
    }
  }
  return are_walls_the_same(before.arrangement(), after.arrangement());
}

using Change = std::function<void(Edit&)>;

// The change is kept only if nothing else moves.
bool try_as_it_is(Edit& edit, const std::set<std::string>& except, const Change& change) {
  Edit trial = edit;
  change(trial);
  trial.read_back();
  const bool is_still = stands_still(edit, trial, except);
  if (is_still) {
    edit = std::move(trial);
  }
  return is_still;
}

bool change_when_written(Edit& edit, const std::set<std::string>& except, const Change& change) {
  const Edit before = edit;
  write_arrangement(edit);
  edit.read_back();
  change(edit);
  edit.read_back();
  return stands_still(before, edit, except);
}

}  // namespace

bool change_alone(Edit& edit, const std::set<std::string>& except, const Change& change) {
  // A position would undo the rooms that Vitrine draws, so that is not worth a trial.
  const bool has_drawn_rooms = edit.arrangement().building && !edit.scene().plan;
  return (!has_drawn_rooms && try_as_it_is(edit, except, change)) ||
         change_when_written(edit, except, change);
}

void change_keys_alone(Edit& edit, std::size_t index, const Change& change) {
  edit.touch(edit.scene().exhibits[index].id);
  if (!try_as_it_is(edit, {}, change)) {
    change_when_written(edit, {}, change);
  }
}

void hand_over_place(Edit& edit, std::size_t index) {
  const SceneSpec& scene = edit.scene();
  std::vector<std::size_t> others = members_with(edit, index);
  std::erase(others, index);
  const bool is_kept = scene.kept && scene.kept->places.contains(scene.exhibits[index].id);
  if (!others.empty() && (is_kept || scene.exhibits[index].position)) {
    edit.document().set(kept_place_path(scene.exhibits[others.front()].id),
                        kept_place_value(edit, index));
  }
}

std::vector<std::size_t> members_with(const Edit& edit, std::size_t index) {
  const std::vector<Whole>& wholes = edit.arrangement().wholes;
  std::vector<std::size_t> members;
  for (std::size_t other = 0; other < wholes.size(); ++other) {
    if (wholes[other].first == wholes[index].first) {
      members.push_back(other);
    }
  }
  return members;
}

std::set<std::string> ids_with(const Edit& edit, std::size_t index) {
  std::set<std::string> ids;
  for (const std::size_t member : members_with(edit, index)) {
    ids.insert(edit.scene().exhibits[member].id);
  }
  return ids;
}

}  // namespace vitrine::exhibits
