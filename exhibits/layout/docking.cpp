#include "exhibits/layout/docking.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

constexpr float least_legible_scale = 0.92F;
constexpr float menu_corner = 54;  // a touch screen has a button there

bool has_both_panels(const DockBrief& brief) {
  return brief.panel_heights[0] > 0 && brief.panel_heights[1] > 0;
}

float stacked_height(const DockBrief& brief) {
  return brief.panel_heights[0] + brief.panel_heights[1] + (has_both_panels(brief) ? dock_gap : 0);
}

ScreenArea panel_area(const DockBrief& brief, std::size_t panel, glm::vec2 corner, float scale) {
  return {corner, scale * glm::vec2(brief.panel_width, brief.panel_heights.at(panel))};
}

/// Puts the panels in a column from the top of `room`, and returns its height.
float fill_column(const DockBrief& brief, const ScreenArea& room, Docking& docking) {
  const float widest = room.size.x / brief.panel_width;
  const bool paged = has_both_panels(brief) &&
                     room.size.y < std::min(widest, least_legible_scale) * stacked_height(brief);
  const float top = paged ? pager_height : 0;
  const float height = paged ? brief.panel_heights.at(brief.page) : stacked_height(brief);
  const float scale = std::min(widest, std::max(room.size.y - top, 1.0F) / height);
  glm::vec2 corner = room.corner + glm::vec2((widest - scale) * brief.panel_width / 2, top);
  for (std::size_t panel = 0; panel < 2; ++panel) {
    if (paged ? panel == brief.page : brief.panel_heights.at(panel) > 0) {
      docking.panels.at(panel) = panel_area(brief, panel, corner, scale);
      corner.y += scale * (brief.panel_heights.at(panel) + dock_gap);
    }
  }
  if (!paged) {
    return scale * height;
  }
  docking.pager = ScreenArea{room.corner, {room.size.x, pager_height}};
  // The tabs stay under the finger when the page turns.
  return std::min(room.size.y, top + widest * std::ranges::max(brief.panel_heights));
}

Docking dock_beside(const DockBrief& brief, const ScreenArea& free) {
  const float width = std::min(brief.panel_width, 0.42F * free.size.x);
  const float column = width + dock_gap;
  Docking docking{.figure = {free.corner + glm::vec2(column, 0), free.size - glm::vec2(column, 0)}};
  if (!has_both_panels(brief) || free.size.y >= least_legible_scale * stacked_height(brief) ||
      free.size.x - 2 * column < 0.9F * free.size.y) {
    const glm::vec2 below(
        0, fill_column(brief, {free.corner, {width, free.size.y}}, docking) + dock_gap);
    // A mere title is not worth a column of a narrow screen.
    if (below.y < free.size.y / 8 && brief.screen.x < 1.5F * brief.screen.y) {
      docking.figure = {free.corner + below, free.size - below};
    }
    return docking;
  }
  docking.figure.size.x -= column;
  const std::array tops{0.0F, menu_corner};
  for (std::size_t panel = 0; panel < 2; ++panel) {
    const float scale =
        std::min(1.0F, (free.size.y - tops.at(panel)) / brief.panel_heights.at(panel));
    const float x = panel == 0 ? 0 : free.size.x - scale * brief.panel_width;
    docking.panels.at(panel) =
        panel_area(brief, panel, free.corner + glm::vec2(x, tops.at(panel)), scale);
  }
  return docking;
}

Docking dock_below(const DockBrief& brief, const ScreenArea& free) {
  const float tallest = std::ranges::max(brief.panel_heights);
  const float wanted = std::min(0.62F * brief.screen.y, free.size.x);
  const float legible = least_legible_scale * tallest + (has_both_panels(brief) ? pager_height : 0);
  const float room =
      std::min(std::max(free.size.y - wanted - dock_gap, legible), 0.62F * free.size.y);
  const float abreast = (free.size.x - dock_gap) / 2 / brief.panel_width;
  Docking docking;
  float height = 0;
  if (has_both_panels(brief) && abreast >= least_legible_scale) {
    const float scale = std::min({abreast, room / tallest, 1.0F});
    const float middle = free.centre().x;
    docking.panels = {
        panel_area(brief, 0, {middle - dock_gap / 2 - scale * brief.panel_width, 0}, scale),
        panel_area(brief, 1, {middle + dock_gap / 2, 0}, scale)};
    height = scale * tallest;
  } else {
    const float width = std::min(free.size.x, 1.27F * brief.panel_width);
    height = fill_column(brief, {{free.centre().x - width / 2, 0}, {width, room}}, docking);
  }
  for (std::optional<ScreenArea>* area :
       {&docking.panels.front(), &docking.panels.back(), &docking.pager}) {
    if (*area) {
      (*area)->corner.y += free.corner.y + free.size.y - height;
    }
  }
  docking.figure = {free.corner, free.size - glm::vec2(0, height + dock_gap)};
  return docking;
}

}  // namespace

glm::vec2 docking_pixels(float aspect, float text_scale) {
  constexpr glm::vec2 least(390, 720);
  return glm::vec2(aspect, 1) * std::max(least.y, least.x / aspect) / text_scale;
}

Docking dock_panels(const DockBrief& brief) {
  const float height = std::max(brief.screen.y - brief.foot, brief.screen.y / 3);
  const ScreenArea free{glm::vec2(dock_gap), glm::vec2(brief.screen.x, height) - 2 * dock_gap};
  if (stacked_height(brief) <= 0) {
    return {.figure = free};
  }
  return brief.screen.x > 1.1F * brief.screen.y ? dock_beside(brief, free)
                                                : dock_below(brief, free);
}

}  // namespace vitrine::exhibits
