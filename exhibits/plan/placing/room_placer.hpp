#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/steps.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/plan/placing/room_areas.hpp"
#include "exhibits/plan/room_wish.hpp"

namespace vitrine::exhibits {

inline constexpr glm::vec2 map_board_size{0.9F, 0.76F};

/// For a draft that is bounded by its claims alone.
inline constexpr glm::vec2 edgeless_floor{1e5F};

/// What a room's placer is told of the rest of the plan.
struct RoomContext {
  std::optional<glm::vec2> start;  // which is kept clear
  // Where things would be if no piece were pinned to a wall. They stay on those walls if they can.
  std::span<const std::optional<Placement>> homes;  // none, or one for each wish
  std::optional<TitleBerth> title;
  std::optional<Placement> map;
};

/// Fills one room. Each call places what it can round all that earlier ones placed, and never so
/// that it blocks a way. Wishes are numbered as in the brief, and their berths go to `berths`.
class RoomPlacer {
 public:
  /// `yaw` is the way that visitors face as they come in. The arguments must outlive it.
  RoomPlacer(const Survey& survey, const RoomArea& area, float yaw, const Brief& brief,
             std::span<const Patch> taken, std::vector<std::optional<Berth>>& berths,
             const RoomContext& context = {});
  RoomPlacer(const RoomPlacer&) = delete;
  RoomPlacer& operator=(const RoomPlacer&) = delete;

  /// False if that stretch is no wall, or if the piece stands and would be in the way.
  bool hang_at(std::size_t wish, Compass wall, float along);
  /// Hangs them on one side or all round. Returns those that found no place.
  std::vector<std::size_t> hang(std::span<const std::size_t> wishes, std::optional<Compass> wall,
                                const Allowance& allowance);
  /// Stands them in rows, on panels if they hang. Returns those that found no place.
  std::vector<std::size_t> stand(std::span<const std::size_t> wishes, const Allowance& allowance);
  /// Hangs and stands the first `needed` even if that crowds them, and the rest if it does not.
  std::vector<std::size_t> place(std::span<const std::size_t> wishes, std::size_t needed);
  /// Searches the floor for one piece that fits in no row. If `tight`, it may stand where visitors
  /// would best see another from.
  bool stand_anywhere(std::size_t wish, bool tight);

  std::optional<TitleBerth> letter_title(const glm::vec2& size, float ceiling);
  /// The free stretch of wall that is nearest to `spot`.
  std::optional<Placement> hang_map(const glm::vec2& spot);
  /// High on the wall ahead. Call it last.
  std::optional<Inscription> letter_name(float ceiling) const;

 private:
  struct Hanging;
  static constexpr float room_name_foot = 2.7F;

  static Placement on_wall(const Run& wall, float along, float lift = 0);
  std::vector<Run> free_walls(std::optional<Compass> wall, float corner) const;
  Hanging plan_hanging(std::span<const std::size_t> wishes, std::optional<Compass> wall,
                       const Allowance& allowance) const;
  Berth berth_on(const Run& wall, float along, std::size_t wish) const;
  bool slide_along(std::size_t wish, std::optional<Compass> wall);
  bool settle(std::size_t wish, const Berth& berth);
  bool accept(std::span<const std::size_t> wishes);
  void claim(const Berth& berth);

  std::vector<std::size_t> place_all(std::span<const std::size_t> wishes,
                                     const Allowance& allowance);
  bool stand_in(const Patch& region, std::span<const std::size_t> wishes,
                const Allowance& allowance, std::span<const Patch> avoided);
  std::vector<Patch> claims_for_search(bool tight) const;

  std::optional<TitleBerth> title_at_home(const glm::vec2& size, float ceiling) const;
  std::optional<TitleBerth> title_on_free_wall(const glm::vec2& size, float ceiling) const;
  bool hides_title(std::size_t wish) const;

  const Survey& survey_;
  const RoomArea& area_;
  float yaw_;
  const Brief& brief_;
  std::vector<std::optional<Berth>>& berths_;
  RoomContext context_;
  std::vector<Run> walls_;
  Brief own_;  // holds the wishes of one row
  Draft draft_;
  std::vector<Patch> tall_;        // the claims that reach up to the room's name
  std::vector<Patch> title_view_;  // the wedge of floor from the way in to the title
};

}  // namespace vitrine::exhibits
