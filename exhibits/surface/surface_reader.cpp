#include "exhibits/surface/surface_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/surface/formula_values.hpp"
#include "exhibits/surface/lessons.hpp"
#include "exhibits/surface/state_keys.hpp"

namespace vitrine::exhibits {
namespace {

/// Every overlay applies to it, so it stands in where the form is unknown or may change.
constexpr maths::SurfaceForm freest_form = maths::SurfaceForm::graph;

void read_parameters(const config::Table& params, SurfaceSpec& spec) {
  for (const std::string& name : params.keys()) {
    const config::Value entry = params[name];
    const config::Table slider =
        entry.is_table() ? entry.table() : config::Table(params.diagnostics());
    const std::optional<double> min = read_quantity(slider["min"], params.diagnostics());
    const std::optional<double> max = read_quantity(slider["max"], params.diagnostics());
    const double value =
        read_quantity(entry.is_table() ? slider["value"] : entry, params.diagnostics())
            .value_or(std::min(std::max(1.0, min.value_or(1)), max.value_or(1e15)));
    const double reach = std::max(default_slider_reach, 2 * std::abs(value));
    const maths::Range range{min.value_or(-reach), max.value_or(reach)};
    if (range.min >= range.max) {
      entry.error(fmt::format("the slider of \"{}\" has no length; make min less than max", name));
    } else if (value < range.min || value > range.max) {
      entry.error(fmt::format("\"{}\" starts at {}, off its slider; give a value from {} to {}",
                              name, value, range.min, range.max));
    }
    spec.declared[name] = value;
    spec.slider_ranges[name] = range;
  }
}

maths::Ranges read_ranges(const config::Table& table, maths::SurfaceForm form) {
  const config::Value value = table["range"];
  if (value.is_table()) {
    const config::Table axes = value.table();
    const auto along = [&](const char* axis) {
      return read_range(axes[axis], table.diagnostics());
    };
    return {along("x"), along("y"), along("z"), along("u"), along("v"), along("t")};
  }
  const std::optional<maths::Range> range = read_range(value, table.diagnostics());
  if (form == maths::SurfaceForm::parametric || form == maths::SurfaceForm::curve) {
    return {.u = range, .v = range, .t = range};
  }
  return {range, range, range};
}

void read_colors(const config::Value& value, SurfaceSpec& spec) {
  const std::vector<config::Value> items = value.list();
  if (items.size() > 2) {
    value.error("a surface has two sides; give a colour for the front and one for the back");
    return;
  }
  for (std::size_t side = 0; side < items.size(); ++side) {
    const std::optional<std::string> text = items[side].text();
    if (text && (text->size() != 7 || text->front() != '#' ||
                 std::from_chars(text->data() + 1, text->data() + 7, spec.colors[side], 16).ptr !=
                     text->data() + 7)) {
      items[side].error("this is not a colour; write it as \"#2F8FE0\"");
    }
  }
}

/// The state with the formula, or nothing after reporting why it cannot be drawn.
std::optional<SurfaceState> try_formula(const config::Table& exhibit, const config::Value& source,
                                        const SurfaceSpec& spec, const maths::Formula& formula) {
  try {
    return with_formula(spec, spec.initial, formula);
  } catch (const maths::DomainError& error) {
    report_formula_error(exhibit["domain"].list().at(error.index()), error, exhibit.diagnostics());
  } catch (const maths::FormulaError& error) {
    report_formula_error(source, error, exhibit.diagnostics());
  } catch (const std::invalid_argument& error) {
    exhibit["range"].error(error.what());
  }
  return std::nullopt;
}

SurfacePreset read_preset(const config::Table& table, const config::Table& exhibit,
                          const SurfaceSpec& spec) {
  SurfacePreset preset{
      .title = table["title"].prose().value_or(""),
      .formula = read_formula(table["formula"], spec.declared, table.diagnostics()),
      .show = read_overlays(table["show"], freest_form, spec),
      .levels = read_levels(table)};
  if (preset.title.empty()) {
    table.error("a preset needs a title for its button; add title = \"...\"");
  }
  if (preset.formula && !try_formula(exhibit, table["formula"], spec, *preset.formula)) {
    preset.formula.reset();
  }
  read_dials(table, preset.values);
  SliderRanges sliders;
  for (const std::string& name :
       parameter_names(spec, preset.formula.value_or(spec.initial.formula))) {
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

maths::SurfaceForm try_form(const std::optional<maths::Formula>& formula) {
  try {
    return formula ? maths::form_of(*formula) : freest_form;
  } catch (const maths::FormulaError&) {
    return freest_form;  // the fault is reported when the surface is made
  }
}

/// Whoever gives one range to a graph that lies wholly above or below it means x and y.
void fit_height_if_missed(SurfaceSpec& spec) {
  SurfaceSpec fitted = spec;
  fitted.ranges.z.reset();
  fitted.initial = with_formula(fitted, spec.initial, spec.initial.formula);
  if (fitted.initial.home.min.z >= spec.initial.home.max.z ||
      fitted.initial.home.max.z <= spec.initial.home.min.z) {
    spec = std::move(fitted);
  }
}

void check_constraint(const config::Table& table, const SurfaceSpec& spec) {
  const config::Value source = table["constraint"];
  if (spec.initial.form != maths::SurfaceForm::graph) {
    source.error("a constraint needs a graph; write the formula as z = f(x, y)");
    return;
  }
  try {
    constraint_of(spec, spec.initial);
  } catch (const maths::FormulaError& error) {
    report_formula_error(source, error, table.diagnostics());
  }
}

void warn_of_idle_parameters(const config::Table& params, const SurfaceSpec& spec) {
  std::vector<std::string> used = parameter_names(spec, spec.initial.formula);
  for (const SurfacePreset& preset : spec.presets) {
    std::ranges::copy(parameter_names(spec, preset.formula.value_or(spec.initial.formula)),
                      std::back_inserter(used));
  }
  for (const std::string& name : params.keys()) {
    if (!spec.editable && std::ranges::find(used, name) == used.end()) {
      params[name].warning(
          fmt::format("the formula has no parameter \"{}\"; use it there, or remove it", name));
    }
  }
}

}  // namespace

std::optional<SurfaceSpec> read_surface_spec(const config::Table& own, std::string_view kind,
                                             Caption caption, const Prompts& prompts) {
  const config::Table table = over_lesson(own, kind, caption, prompts);
  SurfaceSpec spec{.caption = std::move(caption), .prompts = prompts};
  read_parameters(table["params"].table(), spec);
  const std::optional<maths::Formula> formula =
      read_formula(table["formula"], spec.declared, table.diagnostics());
  if (!table["formula"]) {
    table.error("a surface needs a formula; add one, such as formula = 'z = x^2 - y^2'");
  }
  const maths::SurfaceForm form = try_form(formula);
  spec.editable = table["editable"].boolean().value_or(false);
  spec.ranges = read_ranges(table, form);
  spec.resolution =
      table["resolution"].integer({maths::min_resolution, maths::max_resolution}).value_or(128);
  bool readable = formula.has_value();
  for (const config::Value& item : table["domain"].list()) {
    const std::optional<maths::Formula> condition =
        read_formula(item, spec.declared, table.diagnostics());
    readable = readable && condition;
    if (condition) {
      spec.domain.push_back(*condition);
    }
  }
  spec.constraint = read_formula(table["constraint"], spec.declared, table.diagnostics());

  const auto fixed_form = spec.editable ? freest_form : form;
  spec.initial.values = spec.declared;
  spec.initial.show = read_overlays(table["show"], fixed_form, spec).value_or(std::set<Overlay>{});
  const bool always_constrained = own["constraint"] && spec.constraint;
  if (always_constrained) {
    spec.initial.show.insert(Overlay::constraint);
  }
  spec.initial.levels = read_levels(table).value_or(std::vector<double>{});
  read_dials(table, spec.initial.values);
  spec.toggles = read_overlays(table["toggles"], fixed_form, spec).value_or(std::set<Overlay>{});
  spec.toggles.insert(spec.initial.show.begin(), spec.initial.show.end());
  spec.axes = table["axes"].boolean().value_or(true);
  read_colors(table["colors"], spec);
  const std::optional<bool> in_well = table["well"].boolean();

  const std::optional<SurfaceState> initial =
      readable ? try_formula(table, table["formula"], spec, *formula) : std::nullopt;
  if (!initial) {
    for (const config::Table& preset : table["presets"].tables()) {
      preset.ignore_unused();
    }
    return std::nullopt;
  }
  if (own["point"] &&
      glm::dvec2(initial->point()) !=
          glm::dvec2(spec.initial.values[dial::point[0]], spec.initial.values[dial::point[1]])) {
    own["point"].warning(
        "the point lies outside the ranges, so another is used; move it, or widen them");
  }
  spec.initial = *initial;
  if (form == maths::SurfaceForm::graph && table["range"].is_list()) {
    fit_height_if_missed(spec);
  }
  if (spec.constraint) {
    check_constraint(table, spec);
  }
  read_presets(table, always_constrained, spec);
  for (SurfacePreset& preset : spec.presets) {
    preset.title = own["presets"] ? preset.title : prompts(preset.title);
  }
  warn_of_idle_parameters(own["params"].table(), spec);
  spec.in_well = in_well.value_or(!spec.toggles.empty());
  spec.insists_on_well = in_well.value_or(false);
  return spec;
}

}  // namespace vitrine::exhibits
