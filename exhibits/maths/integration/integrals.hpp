#pragma once

#include <string>
#include <vector>

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// A set of sites, and where they lie in space. It has one dimension less for each equation.
struct Domain {
  int site_dimensions = 3;            // the other axes of `sites` are 0
  Region sites;                       // an edge of this is a true edge, and no cut
  std::vector<Function> coordinates;  // x, y and z, of the site
  std::vector<Function> equations;    // of the site; each is 0 on the domain
  std::vector<Function> conditions;   // of the site; each is at most 0 on it, and NaN is outside
  Region box;                         // in space; what lies outside is left out
  std::vector<Polyline> guides;       // of a curve given by equations: sites along it, in order
};

enum class Effort { quick, full };

struct Estimate {
  double value = 0;  // NaN where the integrand is undefined on a part that counts
  double error = 0;
  bool diverges = false;
  bool cut_off = false;  // some of the domain is outside its box
};

struct Measure {
  Estimate size;
  glm::dvec3 centroid{0};
  glm::dvec3 centroid_error{0};
};

/// A length, an area or a volume.
Measure measure(const Domain& domain, Effort effort, JobSystem& jobs);

Estimate integrate(const Domain& domain, const Function& of_position, Effort effort,
                   JobSystem& jobs);

/// Along a curve, or round the edge of a region or a surface by the right-hand rule.
Estimate work(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs);

/// Through a surface, or out of a solid.
Estimate flux(const Domain& domain, const std::vector<Function>& field, Effort effort,
              JobSystem& jobs);

/// Only the digits that the error allows, after the closed form if there is one.
std::string latex_of(const Estimate& estimate);
/// Such as "8\pi", or empty.
std::string closed_form_of(const Estimate& estimate);

}  // namespace vitrine::exhibits::maths
