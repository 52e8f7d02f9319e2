#include "exhibits/plan/placing/drawn_rooms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "exhibits/layout/wall_pins.hpp"
#include "exhibits/plan/placing/room_areas.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_in_a_lone_room = 40;
constexpr std::size_t most_in_one_of_several = 18;
constexpr int drawn_door_tiles = 2;

struct Suite {
  std::string title;
  std::vector<std::size_t> wishes;
  int side = 0;  // metres between the centres of its walls; odd, so that a door can be centred
};

std::vector<Suite> suites_of(const std::vector<RoomWish>& rooms, const Prompts& prompts) {
  std::vector<Suite> named;
  for (std::size_t wish = 0; wish < rooms.size(); ++wish) {
    const auto suite = std::ranges::find(named, rooms[wish].room, &Suite::title);
    (suite == named.end() ? named.emplace_back(Suite{rooms[wish].room}) : *suite)
        .wishes.push_back(wish);
  }
  std::vector<Suite> suites;
  for (const Suite& whole : named) {
    const std::size_t count = whole.wishes.size();
    const std::size_t parts = (count - 1) / most_in_one_of_several + 1;
    for (std::size_t part = 0; part < parts; ++part) {
      const auto at = [&](std::size_t share) {
        return whole.wishes.begin() + static_cast<std::ptrdiff_t>(count * share / parts);
      };
      const bool numbered = parts > 1 || (whole.title.empty() && named.size() == 1);
      suites.push_back(
          {numbered
               ? fmt::format("{} {}", whole.title.empty() ? prompts("Room") : whole.title, part + 1)
               : whole.title,
           {at(part), at(part + 1)}});
    }
  }
  return suites;
}

// A first guess, which grows if it proves too small.
int side_for(const Suite& suite, const Brief& brief) {
  float wall = 13;  // for doors, corners and the map
  float floor = 0;
  for (const std::size_t wish : suite.wishes) {
    const Space& space = brief.wishes[wish].space;
    const glm::vec3 size = space.extent.size();
    if (space.mounting == Mounting::standing) {
      floor += (size.x + 1) * (size.z + space.view_spot.y + 1);
    } else {
      wall += size.x + std::clamp(0.5F + 0.3F * size.x, 0.8F, 1.1F);
    }
  }
  return static_cast<int>(std::ceil(std::max({7.0F, wall / 4, std::sqrt(floor) + 3}))) | 1;
}

RoomFinish finish_for(std::size_t room) {
  constexpr std::array<std::uint32_t, 5> paints{0xB5C0B0, 0xB4C0CC, 0xD9C3A5, 0xC9A99D, 0xD5D2CB};
  return room == 0 ? RoomFinish{} : RoomFinish{render::srgb(paints.at((room - 1) % paints.size()))};
}

// In the middle of a room of pictures, if it is not where anyone would stand to see them.
void add_bench(FloorPlan& plan, const CellRange& tiles, const Suite& suite, const Brief& brief) {
  constexpr char mark = 'B';
  const glm::ivec2 size = tiles.size();
  const float clear = static_cast<float>(std::min(size.x, size.y)) / 2 - 1.9F;
  if (suite.wishes.size() < 3 || std::ranges::any_of(suite.wishes, [&](std::size_t wish) {
        const Wish& each = brief.wishes[wish];
        return each.space.mounting == Mounting::standing || each.yaw ||
               each.space.view_spot.y > clear;
      })) {
    return;
  }
  plan.legend[mark] = {PropKind::bench};
  const glm::ivec2 middle = tiles.min + size / 2;
  plan.props.set(middle, mark);
  plan.props.set(middle - step_along(size.x >= size.y ? 0 : 1), mark);
}

// Rooms wind to and fro in rows, so that each has a door to the next, and to those beside it.
FloorPlan drawn_plan(const std::vector<Suite>& suites, const Brief& brief) {
  const auto columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(suites.size()))));
  const auto cell_of = [columns](std::size_t room) {
    const glm::ivec2 cell(room % columns, room / columns);
    return cell.y % 2 == 0 ? cell : glm::ivec2(columns - 1 - cell.x, cell.y);
  };
  std::array lines{std::vector<int>(columns + 1), std::vector<int>(columns + 1)};
  for (const int axis : {0, 1}) {
    std::vector<int>& line = lines.at(axis);
    for (std::size_t room = 0; room < suites.size(); ++room) {
      int& side = line[cell_of(room)[axis] + 1];
      side = std::max(side, suites[room].side);
    }
    std::partial_sum(line.begin(), line.end(), line.begin());
  }
  const auto corner = [&](const glm::ivec2& cell) {
    return glm::ivec2(lines[0][cell.x], lines[1][cell.y]);
  };
  FloorPlan plan{.map = TileMap(corner(glm::ivec2(columns)) + 1)};
  plan.props = TileMap(plan.map.size());
  for (std::size_t room = 0; room < suites.size(); ++room) {
    const CellRange tiles{corner(cell_of(room)), corner(cell_of(room) + 1) + 1};
    tiles.for_each([&](const glm::ivec2& tile) {
      plan.map.set(tile, tiles.grown(-1).holds(tile) ? '.' : '#');
    });
    add_bench(plan, tiles, suites[room], brief);
    plan.rooms.push_back({std::to_string(room),
                          suites[room].title,
                          brief.wall_color ? RoomFinish{*brief.wall_color} : finish_for(room),
                          {tiles.min + 1}});
  }
  for (std::size_t room = 0; room < suites.size(); ++room) {
    const glm::ivec2 first = corner(cell_of(room));
    const glm::ivec2 sides = corner(cell_of(room) + 1) - first;
    for (const int axis : {0, 1}) {
      for (int tile = 0; tile < drawn_door_tiles; ++tile) {
        const glm::ivec2 door = first + step_along(axis) * (sides[axis] / 2 + tile);
        if (plan.map.is_floor(door - step_along(1 - axis))) {
          plan.map.set(door, '.');
        }
      }
    }
  }
  return plan;
}

}  // namespace

std::optional<Layout> lay_out_pinned_room(const Brief& brief, const std::vector<RoomWish>& rooms) {
  if (rooms.size() > most_in_a_lone_room || brief.surround != Surround::gallery) {
    return std::nullopt;
  }
  std::vector<std::optional<WallPin>> pins;
  bool any_free = false;
  bool any_pinned = false;
  for (std::size_t wish = 0; wish < rooms.size(); ++wish) {
    const RoomWish& asked = rooms[wish];
    const bool hangs = brief.wishes[wish].space.mounting != Mounting::standing;
    if (!asked.room.empty() || (asked.wall && !hangs)) {
      return std::nullopt;
    }
    any_free = any_free || (hangs && !asked.wall && !asked.elevation);
    any_pinned = any_pinned || asked.wall || asked.elevation;
    pins.push_back(asked.wall ? std::optional(WallPin{inward_from(*asked.wall), asked.along})
                              : std::nullopt);
  }
  return any_free && any_pinned ? lay_out_round_pins(brief, pins) : std::nullopt;
}

std::optional<PlanLayout> lay_out_in_own_rooms(const Brief& brief, std::vector<RoomWish> rooms,
                                               const Prompts& prompts) {
  const bool asked = std::ranges::any_of(rooms, [](const RoomWish& wish) {
    return !wish.room.empty() || wish.wall || wish.elevation;
  });
  if (!asked && (rooms.size() <= most_in_a_lone_room || brief.surround != Surround::gallery)) {
    return std::nullopt;
  }
  std::vector<Suite> suites = suites_of(rooms, prompts);
  std::vector<std::size_t> suite_of(rooms.size());
  for (std::size_t index = 0; index < suites.size(); ++index) {
    suites[index].side = side_for(suites[index], brief);
    for (const std::size_t wish : suites[index].wishes) {
      rooms[wish].room = std::to_string(index);
      suite_of[wish] = index;
    }
  }
  constexpr int most_tries = 12;
  for (int tries = 1;; ++tries) {
    PlanLayout laid =
        lay_out_plan(std::make_shared<FloorPlan>(drawn_plan(suites, brief)), brief, rooms);
    std::vector<bool> cramped(suites.size());
    for (const Compromise& compromise : laid.compromises) {
      if (compromise.kind != Compromise::Kind::not_along_there) {
        cramped[suite_of[compromise.wish]] = true;
      }
    }
    for (const std::size_t wish : laid.squeezed) {
      cramped[suite_of[wish]] = true;
    }
    for (std::size_t wish = 0; wish < rooms.size(); ++wish) {
      const bool on_a_panel =
          !brief.wishes[wish].yaw && laid.layout.berths[wish].space.furniture.size() >
                                         brief.wishes[wish].space.furniture.size();
      cramped[suite_of[wish]] = cramped[suite_of[wish]] || on_a_panel;
    }
    if (tries == most_tries || std::ranges::count(cramped, true) == 0) {
      return laid;
    }
    for (std::size_t index = 0; index < suites.size(); ++index) {
      suites[index].side += cramped[index] ? 2 * (1 + tries / 3) : 0;
    }
  }
}

}  // namespace vitrine::exhibits
