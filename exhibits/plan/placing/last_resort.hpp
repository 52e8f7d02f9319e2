#pragma once

#include <array>
#include <span>
#include <vector>

#include "exhibits/plan/placing/room_placer.hpp"

namespace vitrine::exhibits {

/// Finds a place indoors for pieces that fit on no wall and in no row: anywhere on the floor, and
/// then at ever smaller sizes.
class LastResort {
 public:
  /// These are the placers' own, and must outlive it.
  LastResort(Brief& brief, std::vector<std::optional<Berth>>& berths)
      : brief_(brief), berths_(berths) {}

  /// Tries the placers in order. The wish stays without a berth if the plan is full.
  void place(std::size_t wish, std::span<RoomPlacer* const> placers);

 private:
  Brief& brief_;
  std::vector<std::optional<Berth>>& berths_;
  // Rooms only fill up, so what is as large as one of these need not be tried. By `tight`.
  std::array<std::vector<Wish>, 2> refused_;
};

}  // namespace vitrine::exhibits
