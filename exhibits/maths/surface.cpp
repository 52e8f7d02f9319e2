#include "exhibits/maths/surface.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/surface_box.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

Function height_above(const Function& graph) {
  TapeBuilder builder;
  const Slot height = builder.splice(graph.tape());
  return Function(builder.finish({builder.apply(Operation::subtract, builder.input(2), height)}));
}

}  // namespace

Surface::Surface(const SurfaceDefinition& definition)
    : form_(form_of(definition.formula)),
      resolution_(definition.resolution),
      coordinates_(compile_coordinates(definition)),
      function_(form_ == SurfaceForm::implicit ? compile_difference(definition) : coordinates_[2]),
      levelled_(function_),
      equation_(function_),
      conditions_(compile_domain(definition, coordinates_)),
      sites_(sites_of(form_, definition.ranges)),
      box_(sites_) {
  if (resolution_ < min_resolution || resolution_ > max_resolution) {
    throw std::invalid_argument(fmt::format("the resolution is {}; give one from {} to {}",
                                            resolution_, min_resolution, max_resolution));
  }
  if (form_ == SurfaceForm::implicit) {
    settle_implicit(definition);
    return;
  }
  box_ = box_of(*this, definition.ranges);
  if (form_ == SurfaceForm::graph) {
    equation_ = height_above(function_);
    quadric_ = as_quadric(equation_);
  }
}

Surface::Surface(const Function& function, std::vector<Function> conditions, const Region& box,
                 int resolution)
    : form_(SurfaceForm::implicit),
      resolution_(resolution),
      coordinates_{coordinate_function(0), coordinate_function(1), coordinate_function(2)},
      function_(function),
      levelled_(function),
      equation_(function),
      conditions_(std::move(conditions)),
      sites_(box),
      box_(box),
      quadric_(as_quadric(function)) {}

void Surface::settle_implicit(const SurfaceDefinition& definition) {
  if (has_level_surfaces(definition.formula)) {
    levels_ = choose_levels(levelled_, box_, definition.levels);
    equation_ = function_ = lowered_by(levelled_, level());
  }
  Function polynomial = function_;
  if (const std::optional<CartesianEquation> cartesian = compile_polar_equation(definition)) {
    equation_ = cartesian->function;
    polynomial = cartesian->polynomial;
    limits_ = cartesian->limits.size();
    conditions_.insert(conditions_.end(), cartesian->limits.begin(), cartesian->limits.end());
  }
  quadric_ = as_quadric(polynomial);
  // With parameters the box stays put, or it would hide what their sliders do.
  const Ranges& given = definition.ranges;
  if (quadric_ && level() == 0 && definition.parameters.empty() && !given.x && !given.y &&
      !given.z) {
    box_ = sites_ = box_showing(*quadric_, box_);
  }
}

glm::dvec3 Surface::position(const glm::dvec3& site) const {
  return {coordinates_[0](site), coordinates_[1](site), coordinates_[2](site)};
}

bool Surface::in_domain(const glm::dvec3& site) const {
  return std::ranges::all_of(conditions_,
                             [&](const Function& condition) { return condition(site) <= 1e-12; });
}

Surface Surface::level_surface(double level) const {
  return {lowered_by(levelled_, level),
          {conditions_.begin(), conditions_.end() - static_cast<std::ptrdiff_t>(limits_)},
          box_,
          resolution_};
}

}  // namespace vitrine::exhibits::maths
