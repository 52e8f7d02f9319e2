#pragma once

#include <span>
#include <vector>

#include "exhibits/maths/integration/equation_system.hpp"
#include "exhibits/maths/integration/line_roots.hpp"

namespace vitrine::exhibits::maths::integration {

/// The limits of one variable of an iterated integral. What the inner variables integrate to is
/// smooth in it, except where a wall turns back, or an edge where two meet does, or at a corner.
class Limits {
 public:
  /// `axes` has this variable and then the inner ones. With no cells to solve in, the range is cut
  /// evenly instead. The set and the walls must outlive it.
  Limits(const SiteSet& set, const std::vector<Wall>& walls, std::span<const int> axes,
         std::size_t most_cells, Budget& budget);

  /// Given the outer variables: the smooth pieces that may hold some of the set, in order. Those of
  /// the innermost variable are wholly in it. Valid until the next call.
  const std::vector<Range>& pieces(const glm::dvec3& site, Budget& budget);

  /// Where the innermost variable crosses the set's equation. Valid until the next call.
  const std::vector<double>& crossings(glm::dvec3 site, Budget& budget);

 private:
  void add_system(const std::vector<const Wall*>& meeting, Budget& budget);
  void add_cut(double place, double margin);
  void add_solutions(const Region& slice, Budget& budget);

  const SiteSet* set_;
  const std::vector<Wall>* walls_;
  int axis_;
  std::vector<int> inner_;
  Axes inner_axes_;
  std::size_t most_cells_;
  LineRoots roots_;
  std::vector<EquationSystem> systems_;
  std::vector<double> cuts_;
  std::vector<Range> pieces_;
};

}  // namespace vitrine::exhibits::maths::integration
