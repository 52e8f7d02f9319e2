#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "config/numbers.hpp"
#include "exhibits/editing/holding_still.hpp"
#include "exhibits/editing/piece_edits.hpp"
#include "exhibits/editing/room_edits.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/layout/kept_arrangement.hpp"

namespace vitrine::exhibits {
namespace {

// A bench that Vitrine put there gives way.
void clear_benches_under(Edit& edit, const Patch& piece) {
  std::size_t index = 0;
  for (const Furniture& each :
       edit.scene().kept ? edit.scene().kept->furniture : std::vector<Furniture>()) {
    if (each.kind == FurnitureKind::bench && overlap(piece, patch_of(each))) {
      edit.document().remove({"arrangement", "benches", index});
    } else if (each.kind == FurnitureKind::bench) {
      ++index;
    }
  }
}

void follow_into_room(Edit& edit, std::size_t index, const Placement& placement) {
  const std::string room = room_at(edit.arrangement(), placement);
  if (edit.scene().exhibits[index].room.room.empty() ||
      room == room_at(edit.arrangement(), edit.arrangement().wholes[index].placement)) {
    return;
  }
  if (room.empty()) {
    edit.document().remove(exhibit_path(index, "room"));
  } else {
    edit.document().set(exhibit_path(index, "room"), config::TomlValue::text(room));
  }
}

bool faces_alike(float a, float b) {
  return std::abs(camera::wrap_angle(a - b)) < 1e-3;
}

// A group is placed as a whole, by the keys of this member.
void write_place(Edit& edit, std::size_t index, const Placement& whole,
                 std::optional<float> elevation) {
  config::TomlDocument& file = edit.document();
  for (const std::size_t member : members_with(edit, index)) {
    follow_into_room(edit, member, whole);
    if (member != index) {
      release_place(edit, member);
      file.remove(exhibit_path(member, "elevation"));
    }
  }
  const ExhibitSpec& spec = edit.scene().exhibits[index];
  if (edit.scene().kept && edit.scene().kept->places.contains(spec.id)) {
    file.remove(kept_place_path(spec.id));
  }
  file.remove(exhibit_path(index, "wall"));
  file.remove(exhibit_path(index, "along"));
  if (!spec.position || glm::distance(*spec.position, whole.position) > 1e-4F) {
    file.set(exhibit_path(index, "position"), position_value(whole.position));
  }
  // What is flush on a wall faces away from it without being told.
  const Berth& berth = edit.arrangement().layout.berths[index];
  if (spec.yaw ? !faces_alike(*spec.yaw, whole.yaw)
               : berth.space.mounting == Mounting::standing && !spec.position) {
    file.set(exhibit_path(index, "yaw"), yaw_value(whole.yaw));
  }
  if (elevation) {
    file.set(exhibit_path(index, "elevation"), config::TomlValue::rounded(*elevation, 3));
  }
}

std::optional<float> elevation_to_write(const Edit& edit, std::size_t index,
                                        std::optional<float> wanted) {
  const Berth& berth = edit.arrangement().layout.berths[index];
  if (berth.space.mounting == Mounting::standing) {
    return std::nullopt;
  }
  const float now = berth.placement.lift + berth.space.piece.centre().y;
  const float rise = wanted.value_or(now) - now;
  const bool was_another_s = std::ranges::any_of(members_with(edit, index), [&](std::size_t each) {
    return each != index && edit.scene().exhibits[each].room.elevation;
  });
  if (std::abs(rise) < 1e-3F && !was_another_s) {
    return std::nullopt;
  }
  const bool in_a_group = !edit.scene().exhibits[index].group.empty();
  return (in_a_group ? edit.arrangement().wholes[index].elevation : now) + rise;
}

}  // namespace

void move_piece(Edit& edit, std::size_t index, const glm::vec2& position, std::optional<float> yaw,
                std::optional<float> elevation) {
  const Placement from = edit.arrangement().layout.berths[index].placement;
  const Placement old = edit.arrangement().wholes[index].placement;
  const Placement to{position, yaw.value_or(from.yaw)};
  const Placement whole = within(to, Placement{to_local(from, old.position)});
  const std::optional<float> height = elevation_to_write(edit, index, elevation);
  const Patch floor = patch_of(edit.arrangement().layout.berths[index].space.extent, to);
  change_alone(edit, ids_with(edit, index), [&](Edit& trial) {
    clear_benches_under(trial, floor);
    write_place(trial, index, whole, height);
  });
  const Whole& found = edit.arrangement().wholes[index];
  const bool is_on_a_wall =
      edit.arrangement().layout.berths[index].space.mounting != Mounting::standing &&
      !found.has_panel;
  if (!faces_alike(found.placement.yaw, whole.yaw) && (yaw || !is_on_a_wall)) {
    change_alone(edit, ids_with(edit, index), [&](Edit& trial) {
      trial.document().set(exhibit_path(index, "yaw"), yaw_value(whole.yaw));
    });
  }
}

void turn_piece(Edit& edit, std::size_t index, float yaw) {
  const Berth& berth = edit.arrangement().layout.berths[index];
  if (berth.space.mounting != Mounting::standing && !edit.arrangement().wholes[index].has_panel) {
    throw CommandError(fmt::format("\"{}\" is flush on a wall; move it to another wall instead",
                                   edit.scene().exhibits[index].id));
  }
  move_piece(edit, index, glm::vec2(berth.placement.position), yaw, std::nullopt);
}

void resize_piece(Edit& edit, std::size_t index, double height, double factor) {
  const std::string kind = edit.scene().exhibits[index].kind;
  const double width = edit.arrangement().layout.berths[index].space.piece.size().x;
  const std::set<std::string> sized{"model", "picture", "video", "document", "lettering"};
  if (!sized.contains(kind)) {
    throw CommandError(
        fmt::format("a {} exhibit has a size of its own, which no key changes", kind));
  }
  change_keys_alone(edit, index, [&](Edit& trial) {
    config::TomlDocument& file = trial.document();
    const auto set = [&](const char* key, double metres) {
      file.set(exhibit_path(index, key), config::TomlValue::rounded(metres * factor, 3));
    };
    if (kind == "lettering") {
      set("width", width);
      if (file.has(exhibit_path(index, "file"))) {
        set("height", height);
      }
      return;
    }
    for (const char* rival : {"width", "scale", "true_to_scale"}) {
      file.remove(exhibit_path(index, rival));
    }
    set("height", height);
  });
}

void stand_piece_upright(Edit& edit, std::size_t index) {
  const ExhibitSpec& spec = edit.scene().exhibits[index];
  if (spec.kind != "model") {
    throw CommandError(
        fmt::format("\"{}\" is a {}, and only a model can be stood upright", spec.id, spec.kind));
  }
  // Each side of the file's box in turn, the likeliest first.
  const std::array<glm::ivec3, 6> turns{
      {{0, 0, 0}, {-90, 0, 0}, {90, 0, 0}, {180, 0, 0}, {0, 0, 90}, {0, 0, -90}}};
  const config::TomlPath key = exhibit_path(index, "rotate");
  glm::ivec3 now(0);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    config::TomlPath angle = key;
    angle.emplace_back(axis);
    now[static_cast<int>(axis)] = static_cast<int>(
        config::parse_number(edit.document().words(angle).value_or("")).value_or(0));
  }
  const auto at = static_cast<std::size_t>(std::ranges::find(turns, now) - turns.begin());
  const glm::dvec3 next = turns.at((at + 1) % turns.size());
  change_keys_alone(edit, index, [&](Edit& trial) {
    using config::TomlValue;
    trial.document().set(key, TomlValue::list({TomlValue::number(next.x), TomlValue::number(next.y),
                                               TomlValue::number(next.z)}));
  });
}

}  // namespace vitrine::exhibits
