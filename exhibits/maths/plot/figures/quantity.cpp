#include "exhibits/maths/plot/figures/quantity.hpp"

#include <cmath>

#include <fmt/format.h>

namespace vitrine::exhibits::maths {
namespace {

Measure work_out_part(const Quantity& quantity, const Domain& domain, Effort effort,
                      JobSystem& jobs) {
  switch (quantity.kind) {
    case Quantity::Kind::integral:
      return {integrate(domain, quantity.integrand[0], effort, jobs)};
    case Quantity::Kind::work:
      return {work(domain, quantity.integrand, effort, jobs)};
    case Quantity::Kind::flux:
      return {flux(domain, quantity.integrand, effort, jobs)};
    default:
      return measure(domain, effort, jobs);
  }
}

std::string centroid_latex(const Measure& measure, int dimensions) {
  std::vector<std::string> parts;
  parts.reserve(dimensions);
  for (int axis = 0; axis < dimensions; ++axis) {
    // Four figures are enough for a place, and three of them fit on a line.
    const double error =
        std::max(measure.centroid_error[axis], 1e-4 * glm::length(measure.centroid));
    const std::string exact =
        closed_form_of({measure.centroid[axis], measure.centroid_error[axis]});
    parts.push_back(exact.empty() ? latex_of({measure.centroid[axis], error}) : exact);
  }
  return fmt::format(R"((\bar{{x}}, \bar{{y}}{}) = \left({}\right))",
                     dimensions == 3 ? R"(, \bar{z})" : "", fmt::join(parts, ", "));
}

}  // namespace

WorkedQuantity work_out(const Quantity& quantity, Effort effort, JobSystem& jobs) {
  Measure whole{{.cut_off = quantity.cut_off}};
  for (const Domain& domain : quantity.domains) {
    const Measure part = work_out_part(quantity, domain, effort, jobs);
    whole.size.value += quantity.sign * part.size.value;
    whole.size.error += part.size.error;
    whole.size.diverges = whole.size.diverges || part.size.diverges;
    whole.size.cut_off = whole.size.cut_off || part.size.cut_off;
    whole.centroid = part.centroid;  // what has a centroid is one domain
    whole.centroid_error = part.centroid_error;
  }
  return {whole, effort};
}

void report_quantity(const Quantity& quantity, const Measure& measure, ObjectResult& object) {
  const Estimate& estimate = measure.size;
  const bool has_value = !estimate.diverges && std::isfinite(estimate.value);
  object.facts[quantity.fact] = has_value ? estimate.value : no_value;
  object.facts["error"] = has_value ? estimate.error : no_value;
  object.facts["diverges"] = estimate.diverges;
  object.facts["cut_off"] = estimate.cut_off;
  if (std::string exact = has_value ? closed_form_of(estimate) : ""; !exact.empty()) {
    object.facts["exact"] = std::move(exact);
  }
  const bool has_centroid = quantity.kind == Quantity::Kind::size_and_centroid;
  if (has_centroid) {
    object.facts["centroid"] = estimate.value > 0 ? measure.centroid : glm::dvec3(no_value);
  }
  if (quantity.symbol.empty()) {
    return;
  }
  using enum Readout::Remark;
  if (!has_value) {
    object.readouts.push_back({quantity.symbol, estimate.diverges ? diverges : undefined});
    return;
  }
  object.readouts.push_back(
      {quantity.symbol + " = " + latex_of(estimate), estimate.cut_off ? cut_off : none});
  if (has_centroid && estimate.value > 0) {
    object.readouts.push_back({centroid_latex(measure, quantity.domains[0].site_dimensions)});
  }
}

}  // namespace vitrine::exhibits::maths
