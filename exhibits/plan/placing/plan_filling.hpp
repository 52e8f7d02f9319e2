#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/plan/placing/room_areas.hpp"

namespace vitrine::exhibits {

/// A plan that is ready to be filled.
struct EmptyPlan {
  const Building& building;
  Placement start;
  std::vector<RoomArea> areas;                   // the first holds the start
  std::vector<std::optional<Berth>> positioned;  // for each wish that has a position
};

struct FilledPlan {
  std::vector<Berth> berths;
  std::optional<TitleBerth> title;
  std::map<std::size_t, Placement> maps;  // by area
  std::vector<Inscription> room_names;
  std::vector<Compromise> compromises;
  std::vector<std::size_t> squeezed;  // the wishes that fitted on no wall and in no row
};

/// What filling a plan came to with no piece pinned to a wall, for another filling to keep to.
struct UnpinnedFilling {
  std::vector<std::optional<Placement>> homes;    // of each wish that hung on a wall
  std::vector<std::optional<std::size_t>> areas;  // of each wish
  std::optional<TitleBerth> title;
  std::map<std::size_t, Placement> maps;
};

FilledPlan fill_plan(const EmptyPlan& plan, const Brief& brief, std::span<const RoomWish> rooms,
                     const UnpinnedFilling* unpinned = nullptr);

}  // namespace vitrine::exhibits
