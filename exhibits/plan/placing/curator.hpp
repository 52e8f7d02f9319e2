#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/steps.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/plan/placing/chambers.hpp"
#include "exhibits/plan/room_wish.hpp"

namespace vitrine::exhibits {

inline constexpr glm::vec2 map_board_size{1.3F, 1.1F};

/// For a draft that is bounded by its claims alone.
inline constexpr glm::vec2 edgeless_floor{1e5F};

/// Fills one chamber. Each call places what it can round all that earlier ones placed. Wishes are
/// numbered as in the brief, and their berths are written to `berths`.
class Curator {
 public:
  /// `yaw` is the way that visitors face as they come in. The arguments must outlive it.
  Curator(const Survey& survey, const Chamber& chamber, float yaw, const Brief& brief,
          std::span<const Patch> taken, std::vector<std::optional<Berth>>& berths);
  Curator(const Curator&) = delete;
  Curator& operator=(const Curator&) = delete;

  /// False if that stretch is no wall, or is taken.
  bool hang_at(std::size_t wish, Compass wall, float along);
  /// Hangs them on one side or all round. Returns those that found no place.
  std::vector<std::size_t> hang(std::span<const std::size_t> wishes, std::optional<Compass> wall,
                                const Allowance& allowance);
  /// Stands them in rows, on panels if they hang. Returns those that found no place.
  std::vector<std::size_t> stand(std::span<const std::size_t> wishes, const Allowance& allowance);
  /// Hangs and stands the first `needed` even if that crowds them, and the rest if it does not.
  std::vector<std::size_t> place(std::span<const std::size_t> wishes, std::size_t needed);

  std::optional<TitleBerth> letter_title(const glm::vec2& size, float ceiling);
  /// The free stretch of wall that is nearest to `spot`.
  std::optional<Placement> hang_map(const glm::vec2& spot);
  /// High on the wall ahead. Call it last.
  std::optional<Inscription> letter_name(float ceiling) const;

 private:
  std::vector<Run> free_walls(std::optional<Compass> wall, float corner) const;
  std::vector<std::size_t> place_all(std::span<const std::size_t> wishes,
                                     const Allowance& allowance);
  void settle_on(const Run& wall, float along, std::size_t wish);
  void claim(const Berth& berth);

  const Survey& survey_;
  const Chamber& chamber_;
  float yaw_;
  const Brief& brief_;
  std::vector<std::optional<Berth>>& berths_;
  std::vector<Run> walls_;
  Brief own_;  // holds the wishes of one row
  Draft draft_;
  std::vector<Patch> tall_;  // the claims that reach up to the room's name
};

}  // namespace vitrine::exhibits
