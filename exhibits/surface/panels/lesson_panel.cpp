#include "exhibits/surface/panels/lesson_panel.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::exhibits {
namespace {

constexpr float group_gap = 8;
constexpr float tallest_lesson_panel = 640;
constexpr float button_row_width = panel_inner_width + 8;  // their margins lie in the padding

bool is_in_force(const SurfacePreset& preset, const SurfaceState& state) {
  return (!preset.formula || preset.formula->text() == state.formula.text()) &&
         (!preset.show || *preset.show == state.show) &&
         (!preset.levels || *preset.levels == state.levels) &&
         (!preset.camera.azimuth || preset.camera.azimuth == state.camera.azimuth) &&
         (!preset.camera.elevation || preset.camera.elevation == state.camera.elevation) &&
         std::ranges::includes(state.objects.hidden, preset.hidden) &&
         std::ranges::all_of(preset.values, [&](const auto& entry) {
           const auto found = state.values.find(entry.first);
           return found != state.values.end() && found->second == entry.second;
         });
}

}  // namespace

LessonPanel::Entry::Entry(const WidgetSite& site, const std::string& label, float width,
                          Choice meaning)
    : title(label),
      choice(meaning),
      button(site, label, width,
             std::holds_alternative<const SurfacePreset*>(meaning) ? ButtonLook::key
                                                                   : ButtonLook::toggle) {}

LessonPanel::LessonPanel(Site& site, const SurfaceSpec& spec)
    : panel_(site, Composition(spec), PanelSide::left) {
  std::vector<std::pair<std::string, Choice>> presets;
  presets.reserve(spec.presets.size());
  for (const SurfacePreset& preset : spec.presets) {
    presets.emplace_back(preset.title, &preset);
  }
  std::vector<std::pair<std::string, Choice>> toggles;
  toggles.reserve(spec.toggles.size() + 2);
  for (const Overlay overlay : spec.toggles) {
    toggles.emplace_back(spec.prompts(overlay_title(overlay)), overlay);
  }
  // Each of a list has its own opacity.
  if (!spec.toggles.empty() && !spec.initial.is_listed) {
    toggles.emplace_back(spec.prompts("See through"), ViewToggle::see_through);
  }
  if (spec.toggles.size() > spec.toggles.count(Overlay::traces) ||
      spec.initial.values.at(dial::top_view) > 0) {
    toggles.emplace_back(spec.prompts("From above"), ViewToggle::from_above);
  }
  add_rows(presets, ButtonLook::key);
  add_rows(toggles, ButtonLook::toggle);

  Card card = placard(
      site.typesetter, spec.caption,
      {.width = panel_inner_width,
       .text_size = panel_text_size,
       .max_height = std::max(tallest_lesson_panel - 2 * panel_padding - rows_height_, 120.0F),
       .theme = panel_.widget_site().theme,
       .backed = false});
  caption_is_shortened_ = card.shortened;
  for (render::Part& part : card.parts) {
    part.transform = glm::translate(part.transform, {0, -panel_padding - card.size.y / 2, 0});
  }
  for (const Entry& entry : entries_) {
    entry.button.node().transform[3].y -= panel_padding + card.size.y;
  }
  const float height = is_needed(spec) ? 2 * panel_padding + card.size.y + rows_height_ : 0;
  panel_.show(std::move(card.parts), height, height);
}

bool LessonPanel::is_needed(const SurfaceSpec& spec) {
  const Caption& caption = spec.caption;
  return !(caption.title + caption.maker + caption.date + caption.text + caption.credit).empty() ||
         !spec.presets.empty() || !spec.toggles.empty() ||
         spec.initial.values.at(dial::top_view) > 0;
}

void LessonPanel::add_rows(const std::vector<std::pair<std::string, Choice>>& choices,
                           ButtonLook look) {
  const WidgetSite site = panel_.widget_site();
  const auto needed = [&](std::size_t i) {
    return Button::natural_width(site.typesetter, choices[i].first, panel_text_size, look);
  };
  rows_height_ += choices.empty() ? 0 : group_gap;
  for (std::size_t i = 0; i < choices.size();) {
    std::vector widths{button_row_width};
    if (i + 1 < choices.size() && needed(i) + needed(i + 1) <= button_row_width) {
      const float first =
          std::clamp(button_row_width / 2, needed(i), button_row_width - needed(i + 1));
      widths = {first, button_row_width - first};
    }
    float left = -button_row_width / 2;
    for (const float width : widths) {
      entries_.emplace_back(site, choices[i].first, width, choices[i].second)
          .button.move_to({left + width / 2, -rows_height_ - panel_row / 2, 0});
      left += width;
      ++i;
    }
    rows_height_ += panel_row;
  }
}

std::optional<LessonPanel::Choice> LessonPanel::chosen(const pointers::PointerEvent& event) {
  for (Entry& entry : entries_) {
    if (entry.button.clicked(event)) {
      return entry.choice;
    }
  }
  return std::nullopt;
}

void LessonPanel::show(const SurfaceState& state) {
  for (Entry& entry : entries_) {
    if (const auto* const* preset = std::get_if<const SurfacePreset*>(&entry.choice)) {
      entry.button.set_selected(is_in_force(**preset, state));
    } else if (const auto* overlay = std::get_if<Overlay>(&entry.choice)) {
      entry.button.set_selected(state.shows(*overlay));
      // Greyed where this form of surface cannot show it.
      entry.button.node().tint = glm::vec4(glm::vec3(state.can_show(*overlay) ? 1 : 0.4F), 1);
    } else {
      entry.button.set_selected(std::get<ViewToggle>(entry.choice) == ViewToggle::see_through
                                    ? state.see_through
                                    : state.values.at(dial::top_view) > 0.5);
    }
  }
}

}  // namespace vitrine::exhibits
