#include "exhibits/surface/formula_keys.hpp"

#include <charconv>

#include "exhibits/surface/formula_values.hpp"
#include "exhibits/surface/plot_description.hpp"
#include "exhibits/surface/state_keys.hpp"

namespace vitrine::exhibits {
namespace {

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

std::optional<maths::SurfaceForm> try_form(const std::optional<maths::Formula>& formula) {
  try {
    return formula ? std::optional(maths::form_of(*formula)) : std::nullopt;
  } catch (const maths::FormulaError&) {
    return std::nullopt;  // the fault is reported when the surface is made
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

void check_constraints(const config::Table& table, const SurfaceSpec& spec) {
  const std::vector<config::Value> sources = table["constraint"].list();
  const bool is_graph = spec.initial.form == maths::SurfaceForm::graph;
  if (!is_graph && !spec.initial.has_level_surfaces) {
    table["constraint"].error(
        "a constraint needs a graph, or a function of three variables; write the formula as "
        "z = f(x, y) or as f(x, y, z) = ...");
    return;
  }
  std::vector<std::string> variables{"x", "y", "z"};
  variables.resize(is_graph ? 2 : 3);
  for (std::size_t i = 0; i < spec.constraints.size(); ++i) {
    try {
      const maths::Function compiled(spec.constraints[i], parameters_in(spec, spec.initial),
                                     variables);
    } catch (const maths::FormulaError& error) {
      report_formula_error(sources.at(i), error, table.diagnostics());
    }
  }
  if (spec.constraints.size() >= variables.size()) {
    table["constraint"].error(
        "z = f(x, y) takes one constraint, and f(x, y, z) = ... one or two; remove the rest");
  }
}

/// False if one of them cannot be read.
bool read_formulas(const config::Value& value, const SurfaceSpec& spec,
                   config::Diagnostics& diagnostics, std::vector<maths::Formula>& formulas) {
  const std::vector<config::Value> items = value.list();
  for (const config::Value& item : items) {
    if (const auto formula = read_formula(item, spec.declared, diagnostics)) {
      formulas.push_back(*formula);
    }
  }
  return formulas.size() == items.size();
}

void check_site(const config::Table& table, const SurfaceSpec& spec) {
  const maths::SurfaceForm form = spec.initial.form;
  const bool fits = (form == maths::SurfaceForm::curve && spec.at.size() == 1) ||
                    (form == maths::SurfaceForm::parametric && spec.at.size() == 2);
  if (!spec.at.empty() && !fits) {
    table["at"].error(
        "this gives t on a curve, as at = 1, or u and v, as at = [1, 2]; on any "
        "other surface, give `point`");
  }
  for (std::size_t i = 0; i < spec.at.size(); ++i) {
    try {
      spec.at[i].evaluate(spec.declared);
    } catch (const maths::FormulaError& error) {
      report_formula_error(table["at"].list().at(i), error, table.diagnostics());
    }
  }
}

}  // namespace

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

bool read_lone_formula(const config::Table& table, const config::Table& own, SurfaceSpec& spec) {
  config::Diagnostics& diagnostics = table.diagnostics();
  const std::optional<maths::Formula> formula =
      read_formula(table["formula"], spec.declared, diagnostics);
  if (!table["formula"]) {
    table.error("a surface needs a formula; add one, such as formula = 'z = x^2 - y^2'");
  }
  const std::optional<maths::SurfaceForm> form = try_form(formula);
  spec.ranges = read_ranges(table, form.value_or(maths::SurfaceForm::graph));
  const bool has_domain = read_formulas(table["domain"], spec, diagnostics, spec.domain);
  const bool has_site = read_formulas(table["at"], spec, diagnostics, spec.at);
  if (read_formulas(table["constraint"], spec, diagnostics, spec.constraints) &&
      !spec.constraints.empty()) {
    spec.constraint = spec.constraints.front();
  }
  spec.initial.show = read_overlays(table["show"], spec.editable ? std::nullopt : form, spec)
                          .value_or(std::set<Overlay>{});
  if (own["constraint"] && spec.constraint) {
    spec.initial.show.insert(Overlay::constraint);
  }
  spec.initial.levels = read_levels(table).value_or(std::vector<double>{});
  read_dials(table, spec.initial.values);
  read_colors(table["colors"], spec);
  const std::optional<SurfaceState> initial =
      formula && has_domain && has_site ? try_formula(table, table["formula"], spec, *formula)
                                        : std::nullopt;
  if (!initial) {
    return false;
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
  spec.plot_range = texts_of(spec.ranges);
  if (spec.constraint) {
    check_constraints(table, spec);
  }
  check_site(table, spec);
  return true;
}

}  // namespace vitrine::exhibits
