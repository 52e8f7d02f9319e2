#include "exhibits/layout/layout.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/layout/steps.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_in_an_arc = 8;
constexpr std::size_t most_on_one_wall = 3;
constexpr std::size_t most_on_three_walls = 16;
constexpr std::size_t most_without_partitions = 32;

// A floor that holds the start and all that is claimed, with room to walk round.
glm::vec2 floor_round(const Draft& draft, bool with_start) {
  glm::vec2 size(0);
  for (const Patch& claim : draft.claims) {
    size = glm::max(size, floor_for(claim.grown(1.4F)));
  }
  return glm::ceil(with_start ? glm::max(size, floor_for(Patch{{draft.start}}.grown(1.25F)))
                              : size);
}

Draft pinned_draft(const Brief& brief, const glm::vec2& floor_size) {
  Draft draft(brief, floor_size);
  pin_positioned(draft);
  return draft;
}

// For measuring what a brief needs: no wall of it is near anything.
constexpr glm::vec2 boundless_floor{5000};

std::optional<Draft> try_arc(const Brief& brief, const Unplaced& unplaced) {
  if (brief.surround == Surround::gallery || brief.kept || unplaced.standing.empty() ||
      unplaced.standing.size() > most_in_an_arc) {
    return std::nullopt;
  }
  Draft draft = pinned_draft(brief, brief.floor_size.value_or(boundless_floor));
  if (!stand_in_arc(draft, unplaced.standing)) {
    return std::nullopt;
  }
  draft.floor_size = brief.floor_size.value_or(glm::max(floor_round(draft, true), glm::vec2(10)));
  return draft;
}

std::optional<Draft> try_room(const Brief& brief, const glm::vec2& floor_size,
                              const Allowance& allowance) {
  Draft draft = pinned_draft(brief, floor_size);
  return fill_room(draft, allowance) ? std::optional(std::move(draft)) : std::nullopt;
}

Draft fit_given_floor(const Brief& brief, const Unplaced& unplaced) {
  const int fewest_walls = unplaced.hung.size() <= most_on_one_wall ? 1 : 3;
  const std::array<Allowance, 7> allowances{{{1, fewest_walls},
                                             {1, 3},
                                             {0.8F, 4},
                                             {0.3F, fewest_walls},
                                             {0.3F, 4},
                                             {0.8F, 4, true},
                                             {0.3F, 4, true}}};
  for (glm::vec2 size = *brief.floor_size;; size = glm::ceil(size * 1.08F)) {
    for (const Allowance& allowance : allowances) {
      if (std::optional<Draft> draft = try_room(brief, size, allowance)) {
        return *std::move(draft);
      }
    }
  }
}

Draft fit_own_floor(const Brief& brief) {
  const Allowance allowance = allowance_for_own_floor(brief);
  const Draft pinned = pinned_draft(brief, boundless_floor);
  glm::vec2 least = floor_round(pinned, brief.visitor_position.has_value());
  if (!brief.visitor_position && !pinned.claims.empty()) {
    least += glm::abs(pinned.room.front()) * 3.0F;  // to stand back from what has a position
  }
  const glm::vec2 shape = glm::abs(pinned.room.to_world(glm::vec2(1, 0.9F)));
  // Where the title takes a span of the far wall, there is room for a picture on each side of it.
  const bool broad = brief.wishes.empty() || (allowance.walls > 1 && brief.title_size);
  for (float width = broad ? 11.5F : 8;; width *= 1.04F) {
    const glm::vec2 size = glm::max(glm::round(shape * width * 2.0F) / 2.0F, least);
    if (std::optional<Draft> draft = try_room(brief, size, allowance)) {
      return *std::move(draft);
    }
  }
}

}  // namespace

Allowance allowance_for_own_floor(const Brief& brief) {
  const std::size_t hung = unplaced_in(Draft(brief, boundless_floor)).hung.size();
  const int few_walls = hung <= most_on_one_wall ? 1 : 3;
  return {0.8F, hung <= most_on_three_walls ? few_walls : 4, hung > most_without_partitions};
}

Layout finished_layout(const Draft& draft) {
  Layout layout{.plan = {draft.brief->surround, draft.floor_size, draft.furniture},
                .title = draft.title};
  for (const std::optional<Berth>& berth : draft.berths) {
    layout.berths.push_back(*berth);
  }
  const glm::dvec2 half = glm::dvec2(draft.floor_size) / 2.0;
  furnish(layout, *draft.brief, {-half, half});
  layout.opening = choose_opening(draft, layout);
  layout.tabs = tabs_ahead_of(layout.opening.start);
  return layout;
}

Layout lay_out(const Brief& brief) {
  const Unplaced unplaced = unplaced_in(Draft(brief, boundless_floor));
  if (const std::optional<Draft> arc = try_arc(brief, unplaced)) {
    return finished_layout(*arc);
  }
  return finished_layout(brief.floor_size ? fit_given_floor(brief, unplaced)
                                          : fit_own_floor(brief));
}

float lift_for(const Wish& wish) {
  const render::Box& piece = wish.space.piece;
  if (!wish.elevation || wish.space.mounting == Mounting::standing) {
    return 0;
  }
  return std::max(*wish.elevation - piece.centre().y, -wish.space.extent.min.y);
}

void furnish(Layout& layout, const Brief& brief, const camera::Extent& floor,
             std::vector<camera::Footprint> footprints, std::optional<float> ceiling) {
  for (const Berth& berth : layout.berths) {
    layout.plan.subjects.push_back(subject_of(berth));
    for (const Furniture& piece : berth.space.furniture) {
      layout.plan.furniture.push_back(within(berth.placement, piece));
    }
    for (const Furniture& barrier : berth.space.barriers) {
      footprints.push_back(footprint_of(within(berth.placement, barrier)));
    }
  }
  for (const Furniture& piece : layout.plan.furniture) {
    footprints.push_back(footprint_of(piece));
  }
  if (const auto& title = layout.title) {
    layout.plan.subjects.push_back(
        {SubjectKind::lettering, title->placement.to_world(glm::vec3(0, title->centre_height, 0)),
         glm::vec3(*brief.title_size * title->scale, 0), title->placement.yaw});
  }
  layout.area = camera::WalkableArea(floor, std::move(footprints),
                                     brief.surround == Surround::gallery
                                         ? ceiling.value_or(ceiling_height(layout.plan))
                                         : std::numeric_limits<double>::infinity());
  for (Berth& berth : layout.berths) {
    berth.viewpoint = clear_viewpoint(berth, layout.area);
  }
}

Subject subject_of(const Berth& berth) {
  const Space& space = berth.space;
  Subject subject{SubjectKind::standing, space.piece.centre(), space.piece.size(),
                  berth.placement.yaw};
  if (space.mounting != Mounting::standing) {
    subject.kind = space.mounting == Mounting::hung ? SubjectKind::hung : SubjectKind::lettering;
    subject.centre.z = 0;
  }
  subject.centre = berth.placement.to_world(subject.centre);
  return subject;
}

}  // namespace vitrine::exhibits
