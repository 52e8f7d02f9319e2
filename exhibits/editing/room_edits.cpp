#include "exhibits/editing/room_edits.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/editing/annex.hpp"
#include "exhibits/editing/holding_still.hpp"
#include "exhibits/editing/key_edits.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/editing/written_plan.hpp"
#include "exhibits/layout/kept_arrangement.hpp"
#include "exhibits/plan/map_board.hpp"

namespace vitrine::exhibits {
namespace {

std::optional<std::size_t> find_room(const Arrangement& arranged, std::string_view name) {
  const std::vector<std::string> names = room_names(arranged);
  for (const bool exactly : {true, false}) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      const std::string& letter = arranged.building->survey.plan().rooms[index].name;
      if (exactly ? names[index] == name || letter == name
                  : folded_name(names[index]) == folded_name(name)) {
        return index;
      }
    }
  }
  return std::nullopt;
}

// A scene may take its plan from the file that lists it.
config::TomlDocument& plan_document(Edit& edit) {
  return edit.document(config::path_of(edit.scene().plan->place.file));
}

void require_new_title(const Edit& edit, std::string_view title) {
  if (config::trimmed(title).empty()) {
    throw CommandError("a room needs a title; give one");
  }
  if (find_room(edit.arrangement(), title)) {
    throw CommandError(fmt::format("there is a room \"{}\" already; choose another title", title));
  }
}

std::vector<Patch> patches_of_pieces(const Layout& layout) {
  std::vector<Patch> patches;
  patches.reserve(layout.berths.size());
  for (const Berth& berth : layout.berths) {
    patches.push_back(patch_of(berth.space.extent, berth.placement));
  }
  return patches;
}

std::vector<Patch> patches_of_fixtures(const Arrangement& arranged) {
  std::vector<Patch> patches;
  patches.reserve(arranged.brief.obstacles.size() + 1);
  for (const Furniture& obstacle : arranged.brief.obstacles) {
    patches.push_back(patch_of(obstacle));
  }
  if (const std::optional<TitleBerth>& title = arranged.layout.title) {
    const float half = arranged.brief.title_size.value_or(glm::vec2(0)).x * title->scale / 2;
    patches.push_back({title->placement, {-half, 0}, {half, 0.1F}});
  }
  return patches;
}

void write_room_key(Edit& edit, std::size_t index, std::string_view room) {
  edit.document().set(exhibit_path(index, "room"), config::TomlValue::text(room));
}

}  // namespace

std::vector<std::string> room_names(const Arrangement& arranged) {
  std::vector<std::string> names;
  if (!arranged.building) {
    return names;
  }
  const std::vector<RoomSpec>& rooms = arranged.building->survey.plan().rooms;
  for (const RoomSpec& room : rooms) {
    const bool is_titled =
        !room.title.empty() && std::ranges::count(rooms, room.title, &RoomSpec::title) == 1;
    // A room that Vitrine drew has a number, and will have a letter once it is written down.
    const bool is_drawn = room.place.file.empty() && names.size() < 26;
    const std::string letter =
        is_drawn ? std::string(1, static_cast<char>('a' + names.size())) : room.name;
    names.push_back(is_titled ? room.title : letter);
  }
  return names;
}

std::string room_at(const Arrangement& arranged, const Placement& placement) {
  const int bay =
      arranged.building ? arranged.building->bay_before(placement.position, placement.yaw) : no_bay;
  const int room = bay == no_bay ? no_room : arranged.building->survey.bays()[bay].room;
  return room == no_room ? "" : room_names(arranged)[room];
}

void add_room(Edit& edit, std::string_view title) {
  require_new_title(edit, title);
  give_a_plan(edit);
  FloorPlan plan = *edit.scene().plan;
  const std::vector<Patch> pieces = patches_of_pieces(edit.arrangement().layout);
  std::optional<Annex> annex = plan_annex(plan, pieces, patches_of_fixtures(edit.arrangement()));
  if (!annex) {
    throw CommandError(
        "no outer wall on the east or the south has space for a doorway; draw the room in [plan]");
  }
  if (plan.rooms.empty()) {  // or the visit would start in the new room
    const glm::ivec2 start = glm::round(
        glm::vec2(camera::on_floor(edit.arrangement().layout.opening.start.position)) / plan.tile);
    plan.rooms.push_back({std::string(1, free_letter(plan, 'Z'))});
    annex->map.set(start, plan.rooms.front().name.front());
  }
  plan.rooms.push_back({"", std::string(title)});
  const char letter = free_letter(plan, plan.rooms.front().name.front());
  annex->map.set(annex->first_tile, letter);
  write_map(plan_document(edit), "rows", annex->map);
  plan_document(edit).add_section(
      {"room", std::string(1, letter)},
      config::TomlValue::table({{"title", config::TomlValue::text(title)}}));
  // What was in front of the doorway has to go, and the new room has space.
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (overlap(pieces[index], annex->doorway)) {
      for (const std::size_t member : members_with(edit, index)) {
        release_place(edit, member);
        write_room_key(edit, member, title);
      }
    }
  }
  edit.read_back();
}

void name_room(Edit& edit, std::string_view room, std::string_view title) {
  const std::optional<std::size_t> found =
      edit.arrangement().building ? find_room(edit.arrangement(), room) : 0;
  if (!found) {
    throw CommandError(fmt::format("there is no room \"{}\"; {}", room,
                                   config::suggest_name(room, room_names(edit.arrangement()))));
  }
  if (find_room(edit.arrangement(), title) != found) {
    require_new_title(edit, title);
  }
  give_a_plan(edit);
  const RoomSpec& spec = edit.scene().plan->rooms[*found];
  write_text(edit, plan_document(edit), {"room", spec.name, "title"}, title, false);
  // Exhibits may know it by its old title.
  const std::vector<ExhibitSpec>& exhibits = edit.scene().exhibits;
  for (std::size_t index = 0; index < exhibits.size(); ++index) {
    const std::string now = room_at(edit.arrangement(), edit.arrangement().wholes[index].placement);
    const bool is_here = now == room_names(edit.arrangement())[*found];
    const std::string& asked = exhibits[index].room.room;
    if ((asked == spec.name || (is_here && !asked.empty())) &&
        edit.document().words(exhibit_path(index, "room")) != spec.name) {
      write_room_key(edit, index, is_here || now.empty() ? title : now);
    }
  }
  edit.read_back();
}

void send_to_room(Edit& edit, std::size_t index, std::string_view room) {
  const std::vector<std::size_t> members = members_with(edit, index);
  const std::optional<std::size_t> found = find_room(edit.arrangement(), room);
  const SceneSpec& scene = edit.scene();
  const std::string title(found ? edit.arrangement().building->survey.plan().rooms[*found].title
                                : room);
  const bool is_part_of_one = found && std::ranges::none_of(scene.exhibits, [&](const auto& spec) {
                                return spec.room.room == title;
                              });
  if (!scene.plan && !scene.uses_coordinates() && !is_plain(scene.surround) && !is_part_of_one) {
    // Nothing has been placed by hand, so Vitrine can still draw rooms that fit their pieces.
    for (const std::size_t member : members) {
      write_room_key(edit, member, title);
    }
    edit.read_back();
    return;
  }
  const std::string name(found ? room_names(edit.arrangement())[*found] : room);
  if (!found) {
    add_room(edit, room);
  }
  const bool is_there =
      room_at(edit.arrangement(), edit.arrangement().wholes[index].placement) == name;
  change_alone(edit, ids_with(edit, index), [&](Edit& trial) {
    for (const std::size_t member : members) {
      if (!is_there) {
        release_place(trial, member);
      }
      write_room_key(trial, member, name);
    }
  });
  if (room_at(edit.arrangement(), edit.arrangement().wholes[index].placement) != name) {
    throw CommandError(
        fmt::format("the room \"{}\" has no space for it; move something out, or "
                    "drag it to a place there",
                    name));
  }
}

void rearrange(Edit& edit) {
  edit.document().remove({"arrangement"});
  for (std::size_t index = 0; index < edit.scene().exhibits.size(); ++index) {
    release_place(edit, index);
    const std::string room =
        room_at(edit.arrangement(), edit.arrangement().wholes[index].placement);
    const std::optional<std::size_t> found = find_room(edit.arrangement(), room);
    if (edit.scene().plan && found &&
        edit.scene().exhibits[index].room.room != edit.scene().plan->rooms[*found].name) {
      write_room_key(edit, index, room);
    }
  }
  edit.read_back();
}

void set_start(Edit& edit, const camera::Pose& pose) {
  constexpr double past_rounding = 0.01;
  const std::optional<glm::dvec2> spot = edit.arrangement().layout.area.nearest_clear(
      camera::on_floor(pose.position), design_body_radius + past_rounding);
  if (!spot) {
    throw CommandError("there is no room to stand here; go to where visitors should start");
  }
  change_alone(edit, {}, [&](Edit& trial) {
    trial.document().set({"visitor", "position"}, position_value(*spot));
    trial.document().set({"visitor", "yaw"}, yaw_value(pose.yaw));
  });
}

}  // namespace vitrine::exhibits
