#include <algorithm>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/plan/placing/room_placer.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float smallest_title = 0.45F;  // as a scale
constexpr float beside_title = 0.3F;

// Long, and turned to one who looks along `yaw`.
const Run* most_prominent(const std::vector<Run>& runs, float yaw, float least_length) {
  const auto prominence = [&](const Run& run) {
    return run.length() < least_length
               ? -100
               : std::min(run.length(), 6.0F) - 6 * std::cos(run.frame.yaw - yaw);
  };
  const auto best = std::ranges::max_element(runs, {}, prominence);
  return best == runs.end() || best->length() < least_length ? nullptr : &*best;
}

// Rectangles that together cover the triangle from `eye` to the ends of the lettering.
std::vector<Patch> wedge_to(const Placement& lettering, float half_width, const glm::vec2& eye) {
  constexpr int slices = 16;
  const glm::vec2 tip = to_local(lettering, eye);
  std::vector<Patch> wedge;
  for (int slice = 0; slice < slices; ++slice) {
    const float near = static_cast<float>(slice) / slices;
    const float far = static_cast<float>(slice + 1) / slices;
    const glm::vec2 near_half(half_width * (1 - near), 0);
    const glm::vec2 far_half(half_width * (1 - far), 0);
    wedge.push_back({lettering, glm::min(tip * near - near_half, tip * far - far_half),
                     glm::max(tip * near + near_half, tip * far + far_half)});
  }
  return wedge;
}

}  // namespace

// Where it would be without the pinned pieces, and above any picture that has been pinned there.
std::optional<TitleBerth> RoomPlacer::title_at_home(const glm::vec2& size, float ceiling) const {
  if (!context_.title) {
    return std::nullopt;
  }
  TitleBerth title = *context_.title;
  const float half = size.x * title.scale / 2;
  const Patch span{title.placement, {-half, 0}, {half, 1}};
  float foot = 0;
  for (const std::optional<Berth>& berth : berths_) {
    if (berth && overlap(span, patch_of(berth->space.extent, berth->placement))) {
      foot = std::max(foot, berth->space.extent.max.y + berth->placement.lift + 0.25F);
    }
  }
  if (foot > title.centre_height - size.y * title.scale / 2) {
    title.scale = std::min(title.scale, (ceiling - 0.5F - foot) / size.y);
    title.centre_height = foot + size.y * title.scale / 2;
  }
  return title.scale < std::min(smallest_title, context_.title->scale) ? std::nullopt
                                                                       : std::optional(title);
}

std::optional<TitleBerth> RoomPlacer::title_on_free_wall(const glm::vec2& size,
                                                         float ceiling) const {
  const std::vector<Run> runs = free_walls(std::nullopt, beside_title);
  const Run* run = most_prominent(runs, yaw_, size.x * smallest_title);
  if (run == nullptr) {
    return std::nullopt;
  }
  const float scale = std::min({1.0F, run->length() / size.x, (ceiling - 1.6F) / size.y});
  const float half_height = size.y * scale / 2;
  return TitleBerth{on_wall(*run, (run->from + run->to) / 2),
                    std::min(1.6F + half_height, ceiling - 0.8F - half_height), scale};
}

std::optional<TitleBerth> RoomPlacer::letter_title(const glm::vec2& size, float ceiling) {
  std::optional<TitleBerth> title = title_at_home(size, ceiling);
  if (!title) {
    title = title_on_free_wall(size, ceiling);
  }
  if (title) {
    const float half = size.x * title->scale / 2;
    tall_.push_back({title->placement, {-half - beside_title, 0}, {half + beside_title, 1}});
    draft_.claims.push_back(tall_.back());
    title_view_ = wedge_to(title->placement, half, area_.bays.front().spot);
  }
  return title;
}

// One sees past a model, but not through the panel of a picture.
bool RoomPlacer::hides_title(std::size_t wish) const {
  const std::optional<Berth>& berth = berths_[wish];
  return berth && std::ranges::any_of(berth->space.furniture, [&](const Furniture& piece) {
           const Patch panel = patch_of(within(berth->placement, piece));
           return piece.kind == FurnitureKind::panel &&
                  std::ranges::any_of(title_view_,
                                      [&](const Patch& slice) { return overlap(panel, slice); });
         });
}

std::optional<Placement> RoomPlacer::hang_map(const glm::vec2& spot) {
  constexpr float centre_height = 1.5F;
  constexpr float half = map_board_size.x / 2 + 0.15F;
  std::optional<Placement> nearest;
  for (const Run& run : free_walls(std::nullopt, 0.15F)) {
    if (context_.map && !has_strayed(context_.map, run.frame)) {
      const float along = to_local(run.frame, context_.map->position).x;
      if (along > run.from + half - 0.01F && along < run.to - half + 0.01F) {
        nearest = context_.map;
        break;
      }
    }
    if (run.length() < 2 * half) {
      continue;
    }
    // At an end of the run, which leaves the rest of it in one piece.
    for (const float along : {run.from + half, run.to - half}) {
      const Placement end = on_wall(run, along, centre_height);
      if (!nearest || glm::distance(end.position, spot) < glm::distance(nearest->position, spot)) {
        nearest = end;
      }
    }
  }
  if (nearest) {
    draft_.claims.push_back({*nearest, {-half, 0}, {half, 0.1F}});
  }
  return nearest;
}

std::optional<Inscription> RoomPlacer::letter_name(float ceiling) const {
  constexpr float size = 0.3F;
  if (area_.room == no_room || survey_.plan().rooms[area_.room].title.empty()) {
    return std::nullopt;
  }
  Draft high(own_, edgeless_floor);
  high.claims = tall_;
  std::vector<Run> runs;
  for (const Run& wall : walls_) {
    std::ranges::copy(high.free_parts(wall, 0, 0.2F), std::back_inserter(runs));
  }
  // A short stretch is mostly beside a doorway, which bears the name of another room.
  const Run* run = most_prominent(runs, yaw_, 4);
  run = run != nullptr ? run : most_prominent(runs, yaw_, 2);
  if (run == nullptr) {
    return std::nullopt;
  }
  return Inscription{
      survey_.plan().rooms[area_.room].title,
      on_wall(*run, (run->from + run->to) / 2, std::min(room_name_foot + size, ceiling - size)),
      size, run->length() - 0.6F, area_.room};
}

}  // namespace vitrine::exhibits
