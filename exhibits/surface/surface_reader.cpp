#include "exhibits/surface/surface_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/surface/draw_keys.hpp"
#include "exhibits/surface/formula_keys.hpp"
#include "exhibits/surface/lessons.hpp"
#include "exhibits/surface/slider_keys.hpp"
#include "exhibits/surface/state_keys.hpp"

namespace vitrine::exhibits {
namespace {

/// Several surfaces must follow a slider as quickly as one does.
constexpr int resolution_of_lists = 72;

SurfacePreset read_preset(const config::Table& table, const config::Table& exhibit,
                          const SurfaceSpec& spec) {
  SurfacePreset preset{.title = table["title"].prose().value_or(""),
                       .formula = read_new_formula(table, spec),
                       .show = read_overlays(table["show"], std::nullopt, spec),
                       .levels = read_levels(table)};
  read_visibility(table, spec.initial, preset.hidden);
  read_view(table, preset.camera, preset.values);
  if (preset.title.empty()) {
    table.error("a preset needs a title for its button; add title = \"...\"");
  }
  if (preset.formula && !try_formula(exhibit, table["formula"], spec, *preset.formula)) {
    preset.formula.reset();
  }
  read_dials(table, preset.values);
  SliderRanges sliders;
  for (const std::string& name : preset.formula ? parameter_names(spec, *preset.formula)
                                                : parameter_names(spec, spec.initial)) {
    sliders[name] = slider_range(spec, name);
  }
  read_slider_values(table, sliders, preset.values);
  return preset;
}

void read_presets(const config::Table& exhibit, bool always_constrained, SurfaceSpec& spec) {
  for (const config::Table& table : exhibit["presets"].tables()) {
    if (spec.presets.size() == max_presets) {
      table.ignore_unused();
      exhibit["presets"].error(
          fmt::format("there is room for {} presets; remove some", max_presets));
      continue;
    }
    SurfacePreset& preset = spec.presets.emplace_back(read_preset(table, exhibit, spec));
    if (preset.show && always_constrained) {
      preset.show->insert(Overlay::constraint);
    }
    if (preset.show) {
      spec.toggles.insert(preset.show->begin(), preset.show->end());
    }
  }
}

bool read_list(const config::Table& table, SurfaceSpec& spec) {
  const std::optional<SurfaceState> initial = read_objects(table, spec);
  spec.initial = initial.value_or(spec.initial);
  read_dials(table, spec.initial.values);
  return initial.has_value();
}

void read_axes(const config::Value& value, SurfaceSpec& spec) {
  const std::string word = value.is_text() ? config::lower_case(value.text().value_or("")) : "";
  if (!value.is_text() || word == "true" || word == "false") {
    spec.axes = value.boolean().value_or(true);
  } else if (const std::optional<std::string> style = value.choice({"origin", "box"})) {
    spec.axes_style = *style == "box" ? AxesStyle::box : AxesStyle::origin;
  }
}

}  // namespace

std::optional<SurfaceSpec> read_surface_spec(const config::Table& own, std::string_view kind,
                                             Caption caption, const Prompts& prompts) {
  const bool is_listed = static_cast<bool>(own["draw"]);
  if (is_listed && is_lesson(kind)) {
    own["draw"].error("a lesson is about one formula; remove `kind`, or give `formula` instead");
  }
  const config::Table table = is_listed ? own : over_lesson(own, kind, caption, prompts);
  SurfaceSpec spec{.caption = std::move(caption), .prompts = prompts};
  read_parameters(table["params"].table(), spec);
  spec.initial.values = spec.declared;
  spec.editable = table["editable"].boolean().value_or(false);
  spec.resolution = table["resolution"]
                        .integer({maths::min_resolution, maths::max_resolution})
                        .value_or(is_listed ? resolution_of_lists : 128);
  const bool readable = is_listed ? read_list(table, spec) : read_lone_formula(table, own, spec);
  const bool form_is_fixed = readable && !spec.editable;
  spec.toggles =
      read_overlays(table["toggles"],
                    form_is_fixed ? std::optional(spec.initial.form) : std::nullopt, spec)
          .value_or(std::set<Overlay>{});
  spec.toggles.insert(spec.initial.show.begin(), spec.initial.show.end());
  read_axes(table["axes"], spec);
  read_view(table, spec.initial.camera, spec.initial.values);
  const std::optional<bool> in_well = table["well"].boolean();
  if (!readable) {
    for (const config::Table& preset : table["presets"].tables()) {
      preset.ignore_unused();
    }
    return std::nullopt;
  }
  read_presets(table, own["constraint"] && spec.constraint, spec);
  for (SurfacePreset& preset : spec.presets) {
    preset.title = own["presets"] ? preset.title : prompts(preset.title);
  }
  warn_of_idle_parameters(own["params"].table(), spec);
  spec.in_well = in_well.value_or(is_listed || !spec.toggles.empty());
  spec.insists_on_well = in_well.value_or(false);
  return spec;
}

}  // namespace vitrine::exhibits
