#include "exhibits/plan/placing/last_resort.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

struct Resort {
  float scale = 1;
  bool tight = false;
};

constexpr std::array<Resort, 7> resorts{{{1, false},
                                         {0.75F, false},
                                         {0.55F, false},
                                         {0.75F, true},
                                         {0.55F, true},
                                         {0.4F, true},
                                         {0.25F, true}}};

bool needs_as_much(const Wish& wish, const Wish& other) {
  const glm::vec3 size = wish.space.extent.size();
  const glm::vec3 others = other.space.extent.size();
  return wish.space.mounting == other.space.mounting && (!other.yaw || wish.yaw == other.yaw) &&
         size.x >= others.x && size.z >= others.z;
}

}  // namespace

void LastResort::place(std::size_t wish, std::span<RoomPlacer* const> placers) {
  Wish& wanted = brief_.wishes[wish];
  const Space whole = wanted.space;
  const bool hangs = whole.mounting != Mounting::standing && !wanted.yaw;
  for (const Resort& resort : resorts) {
    wanted.space =
        resort.scale < 1 ? shrunk(whole, resort.scale, rise_at(whole, resort.scale)) : whole;
    std::vector<Wish>& refused = refused_.at(resort.tight ? 1 : 0);
    if (std::ranges::any_of(refused,
                            [&](const Wish& each) { return needs_as_much(wanted, each); })) {
      continue;
    }
    const bool placed = std::ranges::any_of(placers, [&](RoomPlacer* placer) {
      return (hangs && placer->hang({&wish, 1}, std::nullopt, {0.1F}).empty()) ||
             placer->stand_anywhere(wish, resort.tight);
    });
    if (std::optional<Berth>& berth = berths_[wish]; placed && berth) {
      berth->scale = resort.scale;
      berth->rise = rise_at(whole, resort.scale);
      return;
    }
    refused.push_back(wanted);
  }
  wanted.space = whole;
}

}  // namespace vitrine::exhibits
