#include "exhibits/maths/plot/figures/formula_reading.hpp"

#include <algorithm>

#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// A domain or a constraint makes no slider of its own.
Formula read_beside_formula(ObjectReader& reader, const Source& source, SurfaceForm form) {
  Formula formula = reader.parsed(source);
  const std::string_view variables = form == SurfaceForm::curve        ? "xyzt"
                                     : form == SurfaceForm::parametric ? "xyzuv"
                                                                       : "xyz";
  for (const std::string& name : formula.names()) {
    const bool is_slider =
        reader.plot().description.params.contains(name) ||
        (!is_polar_name(name) && std::ranges::count(reader.plot().sliders, name) > 0);
    if (is_slider && (name.size() > 1 || variables.find(name) == std::string_view::npos)) {
      reader.use_slider(name);
    }
  }
  return formula;
}

Source formula_source(const ObjectReader& reader) {
  return reader.items(1, 1, "'z = x^2 - y^2'")[0];
}

void check_shown(const ObjectReader& reader, SurfaceForm form) {
  if (form == SurfaceForm::curve) {
    reader.allow_shown({"tnb", "velocity", "acceleration", "osculating-circle", "traces"});
  } else if (form == SurfaceForm::parametric) {
    reader.allow_shown({"tangent-plane", "area-element", "traces"});
  } else if (form == SurfaceForm::implicit) {
    reader.allow_shown({"traces", "tangent-plane", "levels", "gradient", "constraint", "extrema"});
  } else {
    reader.allow_shown({"traces", "tangent-plane", "levels", "gradient", "critical-points",
                        "constraint", "extrema"});
  }
}

}  // namespace

SurfaceDefinition read_definition(ObjectReader& reader) {
  const Source source = formula_source(reader);
  SurfaceDefinition definition{reader.parsed(source, Reading::Wanted::drawing)};
  SurfaceForm form = SurfaceForm::graph;
  try {
    form = form_of(definition.formula);
    for (const std::string& name : parameters_of(definition.formula)) {
      reader.use_slider(name);
    }
  } catch (const FormulaError& error) {
    reader.fail(source, error.what(), error.position());
  }
  for (const std::string& text : reader.object().domain) {
    definition.domain.push_back(
        read_beside_formula(reader, {"domain", text, definition.domain.size()}, form));
  }
  definition.parameters = reader.parameters();
  definition.levels = reader.object().levels;
  definition.resolution = reader.plot().description.resolution;
  constexpr std::array variables{"xy", "xyz", "uv", "t"};
  definition.ranges = reader.ranges(variables.at(static_cast<std::size_t>(form)));
  const Ranges& shared = reader.plot().ranges;
  for (const auto variable : {&Ranges::u, &Ranges::v, &Ranges::t}) {
    std::optional<Range>& own = definition.ranges.*variable;
    own = own ? own : shared.*variable;
  }
  return definition;
}

Surface compile_definition(ObjectReader& reader, SurfaceDefinition definition) {
  definition.ranges.x = definition.ranges.y = definition.ranges.z = usual_extent;
  try {
    Surface compiled(definition);
    reader.sign(compiled.coordinates());
    reader.sign({compiled.levelled(), compiled.equation()});
    reader.sign(compiled.conditions());
    reader.sign(compiled.sites());
    reader.read().first_angle = first_angle_of(definition.domain, definition.parameters);
    return compiled;
  } catch (const DomainError& error) {
    reader.fail({"domain", "", error.index()}, error.what(), error.position());
  } catch (const FormulaError& error) {
    reader.fail(formula_source(reader), error.what(), error.position());
  }
}

std::vector<Function> read_constraints(ObjectReader& reader, const Surface& compiled) {
  ObjectResult& result = reader.read().result;
  const SurfaceForm form = compiled.form();
  std::vector<Function> constraints;
  for (const std::string& text : reader.object().constraint) {
    const Source source{"constraint", text, result.constraints.size()};
    result.constraints.push_back(read_beside_formula(reader, source, form));
    const bool of_graph = form == SurfaceForm::graph && source.item == 0;
    if (!of_graph && (compiled.levels().empty() || source.item > 1)) {
      if (reader.plot().description.lone_formula) {
        continue;  // a visitor may have typed another form
      }
      reader.fail(source,
                  "z = f(x, y) takes one constraint, and f(x, y, z) = ... one or two; "
                  "write the formula in one of those ways");
    }
    try {
      std::vector<std::string> variables{"x", "y", "z"};
      variables.resize(of_graph ? 2 : 3);
      constraints.emplace_back(result.constraints.back(), reader.parameters(), variables);
    } catch (const FormulaError& error) {
      reader.fail(source, error.what(), error.position());
    }
  }
  return constraints;
}

glm::dvec3 read_overlays(ObjectReader& reader, const Surface& compiled) {
  const PlotObject& object = reader.object();
  ObjectResult& result = reader.read().result;
  const SurfaceForm form = compiled.form();
  reader.begin_marks();
  if (!reader.plot().description.lone_formula) {
    check_shown(reader, form);
  }
  if (!object.point.empty()) {
    result.point = reader.point({"point", object.point});
  }
  const std::size_t variables = form == SurfaceForm::curve        ? 1
                                : form == SurfaceForm::parametric ? 2
                                                                  : 0;
  if (!object.at.empty() && object.at.size() != variables) {
    reader.fail({"at"}, variables == 0
                            ? "this surface has no t, u or v; give point = [x, y] instead"
                        : variables == 1 ? "a curve has one variable; write at = 1"
                                         : "this surface has u and v; write at = [1, 2]");
  }
  glm::dvec3 site = compiled.sites().centre();
  for (std::size_t i = 0; i < object.at.size(); ++i) {
    site[static_cast<int>(i)] = reader.number({"at", object.at[i], i});
  }
  return site;
}

}  // namespace vitrine::exhibits::maths
