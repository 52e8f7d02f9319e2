#include "exhibits/maths/integration/rays.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// Where its only walls, three planes across the axes, meet.
std::optional<glm::dvec3> lone_pole(const SiteSet& solid, const Function& integrand,
                                    Budget& budget) {
  glm::dvec3 pole(no_value);
  for (const Wall& wall : find_breaks(solid.bounds, {integrand}, budget)) {
    const auto axis = static_cast<int>(std::ranges::find(wall.degrees, 1) - wall.degrees.begin());
    if (axis == 3 || wall.axes != axis_bit(axis) || !std::isnan(pole[axis])) {
      return std::nullopt;
    }
    const Jet at_origin = wall.function.jet(glm::dvec3(0));
    pole[axis] = 0 - at_origin.value / at_origin.gradient[axis];
  }
  const glm::dvec3 hair = solid.bounds.size() * 1e-9;
  const auto is_pole = [&](const glm::dvec3& site) {
    return integrand.over(site - hair, site + hair).regularity == Regularity::broken;
  };
  if (!solid.bounds.contains(pole) || !is_pole(pole) ||
      !solid.may_meet({pole - hair, pole + hair}, budget)) {
    return std::nullopt;
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (is_pole(pole + glm::dmat3(1e6)[axis] * hair)) {
      return std::nullopt;
    }
  }
  return pole;
}

/// Whether it is a power of the distance along every ray, as a cone or a plane through the pole is.
bool is_conical(const Function& condition, const glm::dvec3& pole, const glm::dvec3& size) {
  const auto has_degree = [&](double degree) {
    return std::ranges::all_of(std::array{1.0, 2.0, 3.0, 4.0, 5.0}, [&](double seed) {
      const glm::dvec3 way =
          size * (glm::fract(seed * seed * glm::dvec3(0.8191, 0.6710, 0.5497)) - 0.5);
      const double far = condition(pole + way);
      const double near = condition(pole + way / 64.0) * std::pow(64, degree);
      return std::abs(far - near) <= 1e-11 * std::abs(far);
    });
  };
  return has_degree(0) || has_degree(1) || has_degree(2);
}

/// The conditions, and the faces of the bounds that the solid reaches.
std::vector<Function> all_conditions(const SiteSet& solid, Budget& budget) {
  std::vector<Function> conditions = solid.conditions;
  TapeBuilder builder;
  for (int axis = 0; axis < 3; ++axis) {
    for (const bool is_top : {false, true}) {
      Region face = solid.bounds;
      face.min[axis] = face.max[axis] = (is_top ? face.max : face.min)[axis];
      const Slot above =
          builder.apply(Operation::subtract, builder.input(axis), builder.constant(face.min[axis]));
      if (solid.may_meet_closely(face, budget)) {
        conditions.emplace_back(
            builder.finish({is_top ? above : builder.apply(Operation::negate, above)}));
      }
    }
  }
  return conditions;
}

}  // namespace

std::vector<Pyramid> pyramids_round_pole(const SiteSet& solid, const Function& integrand) {
  using enum Operation;
  Budget budget(0, 3'000'000);
  const std::optional<glm::dvec3> pole = lone_pole(solid, integrand, budget);
  if (!pole) {
    return {};
  }
  const std::vector<Function> conditions = all_conditions(solid, budget);
  // Distances start from here, so that they run out of digits when the places themselves do.
  const double start = glm::length(*pole);
  std::vector<Pyramid> pyramids;
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const bool is_top = face % 2 == 1;
    const double height =
        std::abs((is_top ? solid.bounds.max : solid.bounds.min)[axis] - (*pole)[axis]);
    TapeBuilder builder;
    const auto place_at = [&](Slot distance) {
      const std::array way{builder.constant(is_top ? 1 : -1), builder.input(0), builder.input(1)};
      std::vector<Slot> place(3);
      for (int i = 0; i < 3; ++i) {
        const int own = (axis + i) % 3;
        const Slot offset = builder.apply(multiply, distance, way[i]);
        place[own] = builder.apply(add, offset, builder.constant((*pole)[own]));
      }
      return place;
    };
    const Slot distance = builder.apply(subtract, builder.input(2), builder.constant(start));
    SiteSet set{3, {{-1, -1, start}, {1, 1, start + height}}};
    for (const Function& condition : conditions) {
      const Slot out =
          is_conical(condition, *pole, solid.bounds.size()) ? builder.constant(1) : distance;
      set.conditions.emplace_back(
          builder.finish({builder.splice(condition.tape(), place_at(out))}));
    }
    const Slot value = builder.splice(integrand.tape(), place_at(distance));
    const Density density(builder,
                          {builder.apply(multiply, value, builder.apply(square, distance))});
    const Slot quarters =
        builder.apply(abs, builder.apply(multiply, builder.input(0), builder.input(1)));
    std::vector<Wall> walls = find_walls(set, {Function(builder.finish({quarters}))}, budget);
    for (Wall& wall : walls) {
      if (wall.axes == axis_bit(2) && wall.degrees[2] == 1 && wall.function({0, 0, start}) == 0) {
        wall.axes = 0;  // this is only the pole, where no wall can cross it
      }
    }
    if (height > 0) {
      pyramids.push_back({set, std::move(walls), density});
    }
  }
  return budget.is_gone() ? std::vector<Pyramid>{} : pyramids;
}

}  // namespace vitrine::exhibits::maths::integration
