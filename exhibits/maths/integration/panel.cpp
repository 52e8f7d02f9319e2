#include "exhibits/maths/integration/panel.hpp"

namespace vitrine::exhibits::maths::integration {

double Panel::place(double variable) const {
  if (spacing == Spacing::logarithmic) {
    return start + (end - start) * std::exp(-variable);
  }
  // From the nearer end, so that the distance to it keeps its digits.
  const double near = std::min(variable, 1 - variable);
  const double way =
      (end - start) * (spacing == Spacing::eased ? near * near * (3 - 2 * near) : near);
  return variable < 0.5 ? start + way : end - way;
}

void Panel::work_out(const GaussRule& rule, const Sampler& sampler, double slack) {
  const std::size_t count = rule.count();
  std::array<double, most_nodes> places{};
  std::array<double, most_nodes> weights{};
  std::array<double, most_nodes> slacks{};
  for (std::size_t i = 0; i < count; ++i) {
    const double variable = part.min + (part.max - part.min) * rule.node(i);
    const double speed = spacing == Spacing::even    ? 1
                         : spacing == Spacing::eased ? 6 * variable * (1 - variable)
                                                     : std::exp(-variable);
    places[i] = place(variable);
    weights[i] = rule.weight(i) * (part.max - part.min) * std::abs(end - start) * speed;
    slacks[i] = slack / (weights[i] * static_cast<double>(count));
  }
  std::array<Tally, most_nodes> samples;
  sampler({places.data(), count}, {slacks.data(), count}, {samples.data(), count});
  std::array<glm::dvec4, most_nodes> terms{};
  for (std::size_t i = 0; i < count; ++i) {
    tally.add(samples[i], weights[i]);
    terms[i] = samples[i].value * weights[i];
  }
  own_error = rule.error_of(terms);

  // Terms that grow towards an end may hide any amount beyond the last, even if their signs cancel.
  const auto doubt_end = [&](std::size_t outer, std::size_t inner) {
    const double term = samples[outer].size * weights[outer];
    if (spacing != Spacing::logarithmic && term > samples[inner].size * weights[inner]) {
      own_error = std::max(own_error, 4 * term);
    }
  };
  if (part.min == 0) {
    doubt_end(0, 1);
  }
  if (part.max == 1) {
    doubt_end(count - 1, count - 2);
  }
}

}  // namespace vitrine::exhibits::maths::integration
