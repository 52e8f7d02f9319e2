#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/draft.hpp"

// The steps that fill a draft, each in a file of its own. One that returns false or nothing has
// found no room, and the draft is then of no use.
namespace vitrine::exhibits {

/// How much of the room a try may use. Tries run from the most generous to the most crowded.
struct Allowance {
  float gap = 1;  // between neighbours
  int walls = 3;  // 1 is the far wall, 3 adds the sides, and 4 the wall behind the start
  bool partitions = false;

  bool crowded() const { return gap < 0.5F; }
};

/// For a room that is made to fit its exhibits.
Allowance allowance_for_own_floor(const Brief& brief);

/// The wishes that have neither a position nor a berth, in file order.
struct Unplaced {
  std::vector<std::size_t> hung;
  std::vector<std::size_t> standing;
};
Unplaced unplaced_in(const Draft& draft);

/// Takes the steps below in order, for the title and all that is unplaced.
bool fill_room(Draft& draft, const Allowance& allowance);
/// Of a draft in which every wish has its berth.
Layout finished_layout(const Draft& draft);

/// Settles the wishes that have a position. What hangs goes flush on a wall or obstacle that is
/// near, or else on a panel.
void pin_positioned(Draft& draft);

/// Letters the title in the middle of the far wall: in a span of its own if `own_span` and that is
/// free, else above whatever hangs there.
void letter_title_on_wall(Draft& draft, bool own_span);
/// Stands the title on a panel near the start, if there is a free spot that hides no piece.
void stand_title_near_start(Draft& draft);
/// Puts the title where it was, and above whatever has since been hung there.
void keep_title(Draft& draft, TitleBerth title);
/// The title with its panel, and putting that down.
Space title_stand(const glm::vec2& title_size, float scale);
void stand_title(Draft& draft, const Placement& placement, float scale);

/// Hangs the wishes round the walls, then on partitions at the far end. Returns the part of the
/// room that is left for rows.
std::optional<Patch> hang_in_order(Draft& draft, std::span<const std::size_t> wishes,
                                   const Allowance& allowance);

/// Stands the wishes in rows that face the start, within `region` of the room's frame.
bool stand_in_rows(Draft& draft, std::span<const std::size_t> wishes, const Patch& region,
                   const Allowance& allowance);

/// Stands the wishes and the title in an arc, so that all are in view from the start.
bool stand_in_arc(Draft& draft, std::span<const std::size_t> wishes);

void add_benches(Draft& draft);

/// Whether something tall, other than what the exhibit stands or hangs on, is in the line of sight.
bool is_hidden_from(const Berth& berth, const glm::dvec2& spot, const camera::WalkableArea& area);
/// The exhibit's own viewpoint or, if that is blocked, the likest one that is not.
camera::Viewpoint clear_viewpoint(const Berth& berth, const camera::WalkableArea& area);

/// Needs the layout's plan, berths, title and area.
Opening choose_opening(const Draft& draft, const Layout& layout);
TabsBerth tabs_ahead_of(const camera::Pose& start);

}  // namespace vitrine::exhibits
