#include <algorithm>
#include <cmath>

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/plot/sets/bounds.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"

// Sums over the mesh that is drawn, good to about three figures. The error is the change from a
// mesh half as fine.
namespace vitrine::exhibits::maths {
namespace {

/// Of a piece's middle, and of its length or area as a vector.
using PieceTerm = std::function<double(const glm::dvec3&, const glm::dvec3&)>;

int own_dimensions(const Domain& domain) {
  return domain.site_dimensions - static_cast<int>(domain.equations.size());
}

double sum_along(const std::vector<Polyline>& lines, std::size_t stride, const PieceTerm& term) {
  double sum = 0;
  for (const Polyline& line : lines) {
    for (std::size_t i = 0; i + 1 < line.size(); i += stride) {
      const glm::dvec3& end = line[std::min(i + stride, line.size() - 1)];
      sum += term((line[i] + end) / 2.0, end - line[i]);
    }
  }
  return sum;
}

double sum_over(const render::Mesh& mesh, const PieceTerm& term) {
  double sum = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto at = [&](std::size_t k) { return glm::dvec3(mesh.positions[mesh.indices[i + k]]); };
    sum += term((at(0) + at(1) + at(2)) / 3.0, glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0);
  }
  return sum;
}

Estimate mesh_estimate(const Domain& domain, bool round_edge, Effort effort, JobSystem& jobs,
                       const PieceTerm& term) {
  const auto sum = [&](const Domain& part, int coarseness) {
    if (own_dimensions(part) == 1) {
      return sum_along(lines_of(part), coarseness, term);
    }
    const render::Mesh mesh =
        joined(faces_of(part, (effort == Effort::full ? 192 : 24) / coarseness, jobs));
    return round_edge ? sum_along(border_chains(mesh), 1, term) : sum_over(mesh, term);
  };
  const double value = sum(domain, 1);
  const double error = std::abs(value - sum(domain, 2)) + 1e-6 * std::abs(value);
  Domain uncut = domain;
  uncut.box = enlarged(domain.box, 1);
  return {value, error, false, std::abs(sum(uncut, 1) - value) > error};
}

}  // namespace

Estimate integrate(const Domain& domain, const Function& of_position, Effort effort,
                   JobSystem& jobs) {
  const bool is_solid = own_dimensions(domain) == 3;
  const double floor = domain.sites.min.z;
  return mesh_estimate(domain, false, effort, jobs, [&](glm::dvec3 at, const glm::dvec3& size) {
    if (!is_solid) {
      return of_position(at) * glm::length(size);
    }
    // The column under each piece of the skin, by Gauss's rule.
    const double half = (at.z - floor) / 2;
    const double offset = half / std::sqrt(3);
    return size.z * half *
           (of_position({at.x, at.y, floor + half - offset}) +
            of_position({at.x, at.y, floor + half + offset}));
  });
}

Measure measure(const Domain& domain, Effort effort, JobSystem& jobs) {
  Measure result{integrate(domain, Function(Formula("1")), effort, jobs)};
  for (int axis = 0; axis < 3; ++axis) {
    const Estimate moment = integrate(domain, plain_coordinates()[axis], effort, jobs);
    result.centroid[axis] = moment.value / result.size.value;
    result.centroid_error[axis] =
        (moment.error + std::abs(result.centroid[axis]) * result.size.error) / result.size.value;
  }
  return result;
}

Estimate work(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs) {
  return mesh_estimate(domain, true, effort, jobs,
                       [&](const glm::dvec3& at, const glm::dvec3& step) {
                         return glm::dot(values_at(field, at), step);
                       });
}

Estimate flux(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs) {
  return mesh_estimate(domain, false, effort, jobs,
                       [&](const glm::dvec3& at, const glm::dvec3& area) {
                         return glm::dot(values_at(field, at), area);
                       });
}

std::string latex_of(const Estimate& estimate) {
  const double digits = std::floor(std::log10(std::abs(estimate.value) / estimate.error));
  return digits >= 0 ? latex_number(estimate.value, static_cast<int>(std::clamp(digits, 1.0, 6.0)))
                     : "0";
}

std::string closed_form_of(const Estimate& estimate) {
  const double whole = std::round(estimate.value);
  return estimate.error < 1e-9 && std::abs(estimate.value - whole) <= estimate.error
             ? latex_number(whole)
             : "";
}

}  // namespace vitrine::exhibits::maths
