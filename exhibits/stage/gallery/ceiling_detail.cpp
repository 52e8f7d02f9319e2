#include "exhibits/stage/gallery/ceiling_detail.hpp"

#include <cmath>
#include <limits>
#include <vector>

namespace vitrine::exhibits {
namespace {

constexpr float detail_square_side = 12;
constexpr std::size_t most_detailed_squares = 400;  // a hall 240 m square

}  // namespace

CeilingDetail::CeilingDetail(const Rigging& rigging) {
  render::Box ceiling;
  for (const Track& track : rigging.tracks) {
    ceiling.include(track.from);
    ceiling.include(track.to);
  }
  if (rigging.tracks.empty() || ceiling.size().x * ceiling.size().z <= most_detailed_squares *
                                                                           detail_square_side *
                                                                           detail_square_side) {
    return;
  }
  const Square first = square_at(ceiling.min);
  const Square last = square_at(ceiling.max);
  std::vector<Square> front;
  const auto add = [&](const Square& square) {
    if (square.first >= first.first && square.first <= last.first &&
        square.second >= first.second && square.second <= last.second &&
        squares_.insert(square).second) {
      front.push_back(square);
    }
  };
  for (const Lamp& lamp : rigging.lamps) {
    add(square_at(lamp.position));
  }
  add(square_at({ceiling.centre().x, 0, ceiling.min.z}));  // by the doors
  for (std::size_t next = 0; next < front.size() && front.size() < most_detailed_squares; ++next) {
    const auto [row, column] = front[next];
    for (const long step : {-1L, 1L}) {
      add({row + step, column});
      add({row, column + step});
    }
  }
}

CeilingDetail::Square CeilingDetail::square_at(const glm::vec3& point) {
  return {std::lround(std::floor(point.z / detail_square_side)),
          std::lround(std::floor(point.x / detail_square_side))};
}

bool CeilingDetail::covers(const glm::vec3& point) const {
  return squares_.empty() || squares_.contains(square_at(point));
}

bool CeilingDetail::meets_row(float z) const {
  const long row = square_at({0, 0, z}).first;
  const auto found = squares_.lower_bound({row, std::numeric_limits<long>::min()});
  return squares_.empty() || (found != squares_.end() && found->first == row);
}

}  // namespace vitrine::exhibits
