#include "exhibits/venue/plan_messages.hpp"

#include <array>

#include <fmt/format.h>

namespace vitrine::exhibits {

void warn_of(const Compromise& compromise, const SceneSpec& scene,
             config::Diagnostics& diagnostics) {
  constexpr std::array<std::string_view, 5> by_kind{
      "does not fit there with its label, between the corners and doorways of that wall and out of "
      "the visitors' way, so it goes elsewhere; change `along`, which runs from the wall's left "
      "end",
      "finds no room on that wall, so it goes elsewhere; choose another `wall`, or lengthen it",
      "finds no place in its room, so it goes into another; enlarge the room, or move something "
      "out",
      "finds no place anywhere in the plan, even at a quarter of its size, and stands outside it; "
      "draw more rooms, or larger "
      "ones",
      "finds no place in the plan at its full size, so it is shown smaller; draw more rooms, or "
      "larger ones"};
  const ExhibitSpec& exhibit = scene.exhibits[compromise.wish];
  diagnostics.warning(
      exhibit.place,
      fmt::format("\"{}\" {}", exhibit.id, by_kind.at(static_cast<std::size_t>(compromise.kind))));
}

void report_closed_rooms(const FloorPlan& plan, const std::vector<ClosedRoom>& rooms,
                         config::Diagnostics& diagnostics) {
  constexpr std::size_t most_unnamed = 10;
  constexpr std::string_view advice =
      "cannot be reached from the start; open a doorway to it at least 0.9 m wide, and keep it "
      "clear";
  std::size_t unnamed = 0;
  for (const ClosedRoom& closed : rooms) {
    if (closed.room != no_room) {
      const RoomSpec& room = plan.rooms[closed.room];
      const std::string title = room.title.empty() ? "" : fmt::format(" ({})", room.title);
      diagnostics.error(room.place, fmt::format("room \"{}\"{} {}", room.name, title, advice));
    } else if (++unnamed <= most_unnamed) {
      diagnostics.warning(plan.place, fmt::format("the floor at column {}, row {} of the map {}",
                                                  closed.tile.x, closed.tile.y, advice));
    }
  }
  if (unnamed > most_unnamed) {
    diagnostics.warning(
        plan.place,
        fmt::format("{} more parts of the floor cannot be reached either", unnamed - most_unnamed));
  }
}

}  // namespace vitrine::exhibits
