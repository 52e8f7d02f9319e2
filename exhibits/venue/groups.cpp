#include "exhibits/venue/groups.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/plan/floor_plan.hpp"

namespace vitrine::exhibits {
namespace {

using Members = std::vector<std::size_t>;

auto place_asked_by(const ExhibitSpec& spec) {
  return std::tie(spec.position, spec.yaw, spec.room.wall, spec.room.along, spec.room.elevation);
}

void warn_of_rival_places(const SceneSpec& scene, const Members& members,
                          config::Diagnostics& diagnostics) {
  const ExhibitSpec* placed = nullptr;
  const ExhibitSpec* housed = nullptr;
  for (const std::size_t member : members) {
    const ExhibitSpec& spec = scene.exhibits[member];
    placed = placed == nullptr && asks_for_a_place(spec) ? &spec : placed;
    housed = housed == nullptr && !spec.room.room.empty() ? &spec : housed;
    const bool other_place =
        asks_for_a_place(spec) && place_asked_by(spec) != place_asked_by(*placed);
    if (other_place || (!spec.room.room.empty() && spec.room.room != housed->room.room)) {
      diagnostics.warning(
          spec.place,
          fmt::format(R"("{}" goes with its group "{}", which is where "{}" asks to be; give the )"
                      "room and place of one member only, or take this one out of the group",
                      spec.id, spec.group, (other_place ? placed : housed)->id));
    }
  }
}

}  // namespace

bool asks_for_a_place(const ExhibitSpec& spec) {
  return spec.position || spec.yaw || spec.room.wall || spec.room.along || spec.room.elevation;
}

std::vector<Members> groups_in(const SceneSpec& scene, const std::vector<Wish>& wishes,
                               config::Diagnostics& diagnostics) {
  constexpr std::size_t most_in_a_row = 5;
  struct Named {
    Members hung;
    Members standing;
  };
  std::map<std::string, Named> named;
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    if (const std::string& name = scene.exhibits[index].group; !name.empty()) {
      Named& group = named[folded_name(name)];
      (wishes[index].space.mounting == Mounting::standing ? group.standing : group.hung)
          .push_back(index);
    }
  }
  std::vector<Members> groups;
  for (const auto& [name, group] : named) {
    const ExhibitSpec& named_by =
        scene.exhibits[(group.standing.empty() ? group.hung : group.standing).front()];
    if (group.hung.size() + group.standing.size() == 1) {
      diagnostics.warning(named_by.place,
                          fmt::format(R"("{}" is alone in the group "{}"; give others the same )"
                                      "`group`, or remove it",
                                      named_by.id, named_by.group));
    } else if (!group.hung.empty() && !group.standing.empty()) {
      diagnostics.warning(
          named_by.place,
          fmt::format(R"("{}" stands on the floor, and so is placed apart from what )"
                      R"(hangs in the group "{}"; give it a group of its own)",
                      named_by.id, named_by.group));
    }
    if (!group.hung.empty()) {
      warn_of_rival_places(scene, groups.emplace_back(group.hung), diagnostics);
    }
    const std::size_t count = group.standing.size();
    const std::size_t rows = (count + most_in_a_row - 1) / most_in_a_row;
    for (std::size_t row = 0; row < rows; ++row) {
      const auto at = [&, all = group.standing.begin()](std::size_t share) {
        return all + static_cast<std::ptrdiff_t>(count * share / rows);
      };
      warn_of_rival_places(scene, groups.emplace_back(at(row), at(row + 1)), diagnostics);
    }
  }
  return groups;
}

std::optional<std::size_t> introduction_of(const SceneSpec& scene) {
  const std::string first_room = first_room_of(scene);
  const auto found = std::ranges::find_if(scene.exhibits, [&](const ExhibitSpec& spec) {
    return spec.kind == "lettering" && !spec.caption.text.empty() && spec.group.empty() &&
           (spec.room.room.empty() || spec.room.room == first_room);
  });
  return found == scene.exhibits.end() ? std::nullopt
                                       : std::optional<std::size_t>(found - scene.exhibits.begin());
}

std::string first_room_of(const SceneSpec& scene) {
  if (scene.plan) {
    return scene.plan->rooms.empty() ? "" : scene.plan->rooms.front().name;
  }
  const auto first = std::ranges::find_if(scene.exhibits, [](const ExhibitSpec& spec) {
    return spec.is_stop || !spec.room.room.empty();
  });
  return first == scene.exhibits.end() ? "" : first->room.room;
}

}  // namespace vitrine::exhibits
