#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/maths/formula/shapes.hpp"
#include "exhibits/maths/plot/figures/object_reader.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr double largest_range_end = 1e15;

std::vector<std::string> first_axes(int dimensions) {
  std::vector<std::string> names{"x", "y", "z"};
  names.resize(dimensions);
  return names;
}

}  // namespace

Formula ObjectReader::parsed(const Source& source, Reading::Wanted wanted) const {
  plot_.reading.wanted = wanted;
  try {
    return {source.text, plot_.description.params, plot_.reading};
  } catch (const FormulaError& error) {
    fail(source, error.what(), error.position());
  }
}

void ObjectReader::use_slider(const std::string& name) {
  const std::optional<double> first = parameter_value(plot_.description.params, name);
  read_.result.parameters[name] =
      parameter_value(plot_.state.params, name).value_or(first.value_or(1));
  if (std::ranges::count(plot_.sliders, name) == 0) {
    plot_.sliders.push_back(name);
  }
}

/// Keeps what cannot have been meant as a new slider from becoming one.
void ObjectReader::refuse_loose_names(const Source& source, const Term& term) const {
  const auto object = plot_.reading.objects.find(term.name);
  if (term.kind == Term::Kind::object && object != plot_.reading.objects.end()) {
    const std::string& variables = object->second.variables;
    if (variables == "t" || variables == "uv") {
      fail(source,
           fmt::format("'{0}' is a {1}; name one of its points, as in {0}({2})", term.name,
                       variables == "t" ? "curve" : "parametric surface",
                       variables == "t" ? "1" : "1, 2"),
           term.position);
    }
    return;
  }
  if (term.kind == Term::Kind::name && term.name[0] >= 'A' && term.name[0] <= 'Z' &&
      !plot_.description.params.contains(term.name) &&
      std::ranges::count(plot_.sliders, term.name) == 0) {
    fail(source,
         fmt::format("no object has the id '{}'; name an earlier one, or list it in params",
                     term.name),
         term.position);
  }
  for (std::size_t i = term.kind == Term::Kind::applied ? 1 : 0; i < term.operands.size(); ++i) {
    refuse_loose_names(source, term.operands[i]);
  }
}

Formula ObjectReader::formula(const Source& source, int dimensions, Reading::Wanted wanted) {
  Formula read = parsed(source, wanted);
  for (const Statement& statement : read.syntax().statements) {
    for (const Term& side : statement.sides) {
      refuse_loose_names(source, side);
      for (int axis = dimensions; axis < 3; ++axis) {
        if (const Term* use = find_name(side, first_axes(3)[axis])) {
          fail(source,
               fmt::format("this cannot depend on {}; use {}", use->name,
                           dimensions == 0 ? "numbers, sliders and earlier objects" : "x and y"),
               use->position);
        }
      }
    }
  }
  for (const std::string& name : read.names()) {
    const bool is_coordinate =
        dimensions > 0 && is_polar_name(name) && !plot_.description.params.contains(name);
    if (!is_coordinate && std::ranges::count(first_axes(3), name) == 0) {
      use_slider(name);
    }
  }
  return read;
}

ObjectReader::Expression ObjectReader::expression(const Source& source, int dimensions,
                                                  Reading::Wanted wanted) {
  Expression read{formula(source, dimensions, wanted), {}, {}};
  try {
    read.term = expression_of(read.formula.syntax());
    TapeBuilder builder;
    Scope scope = scope_of(builder, parameters(), first_axes(dimensions));
    scope.first_angle = read_.first_angle;
    if (wanted == Reading::Wanted::vector) {
      for (const Slot slot : compile_vector(builder, read.term, scope)) {
        read.functions.emplace_back(builder.finish({slot}));
      }
    } else {
      read.functions.emplace_back(builder.finish({compile(builder, read.term, scope)}));
    }
  } catch (const FormulaError& error) {
    fail(source, error.what(), error.position());
  }
  sign(read.functions);
  return read;
}

double ObjectReader::number(const Source& source) {
  return expression(source, 0).functions[0](glm::dvec3(0));
}

glm::dvec3 ObjectReader::point(const Source& source) {
  return values_at(expression(source, 0, Reading::Wanted::vector).functions, glm::dvec3(0));
}

int ObjectReader::count(const Source& source, int most, std::string_view what) {
  const std::size_t unsigned_size = read_.shape.size();
  const double asked = std::round(number(source));
  const bool is_allowed = asked >= 1 && asked <= most;
  if (!is_allowed) {
    fault(source,
          fmt::format("this gives {} {}; ask for 1 to {}", display_number(asked), what, most));
  }
  const double allowed = std::fmin(std::fmax(asked, 1), most);
  read_.shape.resize(unsigned_size);  // only the whole number matters
  sign(allowed);
  return static_cast<int>(allowed);
}

std::vector<Function> ObjectReader::inequalities(int dimensions) {
  const std::vector<Source> sources =
      items(1, max_object_items,
            dimensions == 2 ? "['0 <= y <= 1 - x^2']" : "['x^2 + y^2 <= z', 'z <= 4']");
  std::vector<Formula> formulas;
  std::vector<std::string> written;
  for (const Source& source : sources) {
    formulas.push_back(formula(source, dimensions));
    written.push_back(formulas.back().latex(parameters()));
  }
  read_.result.caption = fmt::format("{}", fmt::join(written, ",\\quad "));
  try {
    TapeBuilder builder;
    std::vector<Function> conditions = compile_inequalities(
        builder, scope_of(builder, parameters(), first_axes(dimensions)), formulas);
    read_.first_angle = first_angle_of(formulas, parameters());
    sign(conditions);
    return conditions;
  } catch (const DomainError& error) {
    fail(sources[error.index()], error.what(), error.position());
  }
}

std::optional<Range> ObjectReader::range_of(const std::string& key,
                                            const std::array<std::string, 2>& ends) {
  const double min = number({key, ends[0], 0});
  const double max = number({key, ends[1], 1});
  const bool is_usable = std::abs(min) <= largest_range_end && std::abs(max) <= largest_range_end;
  if (!is_usable) {
    fault({key}, "an end of this range has no value or is too large; keep within 1e15 of zero");
    return std::nullopt;
  }
  if (min > max) {
    fault({key}, "this range is empty; put the lesser end first, as in [-2, 2]");
  }
  // A slider may draw a curve out from nothing.
  return Range{min, max > min ? max : min + 1e-9 * std::max(1.0, std::abs(min))};
}

Ranges ObjectReader::ranges(std::string_view variables) {
  constexpr std::string_view letters = "xyzuvt";
  Ranges result;
  const std::array slots{&result.x, &result.y, &result.z, &result.u, &result.v, &result.t};
  for (const auto& [name, ends] : index_ ? object().range : plot_.description.range) {
    const std::string key = name.empty() ? "range" : "range." + name;
    if (name.size() > 1 || letters.find(name) == std::string_view::npos) {
      fail({key}, fmt::format(R"("{}" is no variable; give x, y, z, u, v or t a range)", name));
    }
    const std::optional<Range> range = range_of(key, ends);
    for (const char letter : name.empty() ? variables : std::string_view(name)) {
      *slots.at(letters.find(letter)) = range;
    }
  }
  return result;
}

}  // namespace vitrine::exhibits::maths
