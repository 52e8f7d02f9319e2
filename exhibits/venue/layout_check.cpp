#include "exhibits/venue/layout_check.hpp"

#include <fmt/format.h>

#include "exhibits/layout/faults.hpp"
#include "exhibits/plan/chunks/plan_memory.hpp"
#include "exhibits/stage/stage_memory.hpp"
#include "exhibits/text/glyph_check.hpp"
#include "exhibits/venue/plan_messages.hpp"

namespace vitrine::exhibits {
namespace {

// The key by which the author fixed an exhibit's place. Advice names no other.
std::string_view placing_key(const ExhibitSpec& spec) {
  if (spec.position) {
    return "position";
  }
  return spec.room.along ? "along" : spec.room.wall ? "wall" : "";
}

std::string describe_overlap(const LayoutFault& fault, const SceneSpec& scene,
                             const Layout& layout) {
  const ExhibitSpec& other = scene.exhibits[fault.other];
  const Berth& own = layout.berths[fault.berth];
  const Berth& earlier = layout.berths[fault.other];
  const bool by_label = own.space.mounting != Mounting::standing &&
                        earlier.space.mounting != Mounting::standing &&
                        own.space.furniture.empty() && earlier.space.furniture.empty() &&
                        !overlap(patch_of(own.space.piece, own.placement),
                                 patch_of(earlier.space.piece, earlier.placement));
  std::string advice = "move one of them";
  if (const std::string_view key = placing_key(scene.exhibits[fault.berth]); !key.empty()) {
    advice += fmt::format(", or leave its `{}` out", key);
  } else if (!placing_key(other).empty()) {
    advice += fmt::format(", or leave out the `{}` of \"{}\"", placing_key(other), other.id);
  }
  return fmt::format("overlaps \"{}\"{}; {}", other.id,
                     by_label ? ", counting the label on the right of each" : "", advice);
}

std::string describe_off_floor(const ExhibitSpec& spec, const SceneSpec& scene,
                               const Arrangement& arranged) {
  const std::string_view key = placing_key(spec);
  if (arranged.building) {
    return fmt::format("is in a wall or a prop, or off the plan's floor; {}",
                       key.empty() ? "draw more rooms, or larger ones"
                                   : fmt::format("change its `{}`, or leave that out", key));
  }
  const glm::vec2 floor = arranged.layout.plan.floor_size;
  return fmt::format(
      "is unreachable, as it is outside the floor, which is {:g} by {:g} m about the origin; move "
      "it{}",
      floor.x, floor.y, scene.floor_size ? ", or give [floor] a larger `size`" : "");
}

std::string describe_layout_fault(const LayoutFault& fault, const SceneSpec& scene,
                                  const Arrangement& arranged) {
  switch (fault.kind) {
    case LayoutFault::Kind::overlaps_exhibit:
      return describe_overlap(fault, scene, arranged.layout);
    case LayoutFault::Kind::overlaps_obstacle: {
      const glm::vec2 at = arranged.brief.obstacles[fault.other].position;
      return fmt::format("overlaps the obstacle at [{:g}, {:g}]; move one of them", at.x, at.y);
    }
    case LayoutFault::Kind::off_the_floor:
      return describe_off_floor(scene.exhibits[fault.berth], scene, arranged);
    case LayoutFault::Kind::unreachable:
      break;
  }
  return "is unreachable: no visitor can walk from the start to a spot with a view of it; leave a "
         "way at least 0.9 m wide";
}

std::vector<LayoutFault> check_building(const Arrangement& arranged,
                                        config::Diagnostics& diagnostics) {
  const FloorPlan& plan = arranged.building->survey.plan();
  for (const RoomSpec& room : plan.rooms) {
    check_glyphs(arranged.surroundings.typesetter, room.title, room.place, diagnostics);
  }
  PlanFaults faults = find_plan_faults(*arranged.building, arranged.brief, arranged.layout);
  report_closed_rooms(plan, faults.rooms, diagnostics);
  return std::move(faults.exhibits);
}

}  // namespace

std::size_t check_layout(const Arrangement& arranged, const SceneSpec& scene,
                         config::Diagnostics& diagnostics) {
  const Layout& layout = arranged.layout;
  for (const LayoutFault& fault : arranged.building ? check_building(arranged, diagnostics)
                                                    : find_faults(arranged.brief, layout)) {
    const ExhibitSpec& spec = scene.exhibits[fault.berth];
    diagnostics.error(spec.place, fmt::format("\"{}\" {}", spec.id,
                                              describe_layout_fault(fault, scene, arranged)));
  }
  return arranged.building
             ? plan_memory(*arranged.building, camera::on_floor(layout.opening.start.position))
             : stage_memory(layout.plan);
}

}  // namespace vitrine::exhibits
