#include "exhibits/maths/analysis/candidates.hpp"

#include <algorithm>
#include <array>

#include "exhibits/maths/analysis/seams.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr std::size_t sample_cells = 32;
constexpr std::size_t most_search_cells = 700;
constexpr int most_faces = 400;

using SlotVector = std::array<Slot, 3>;

SlotVector slopes_of(TapeBuilder& builder, Slot slot) {
  return {builder.derivative(slot, 0), builder.derivative(slot, 1), builder.derivative(slot, 2)};
}

/// What is 0 where the gradients of these, no more than the variables, are dependent.
std::vector<Slot> dependence_of(TapeBuilder& builder, const std::vector<Slot>& slots,
                                std::size_t variables) {
  const SlotVector a = slopes_of(builder, slots[0]);
  if (slots.size() == 1) {
    return {a.begin(), a.begin() + static_cast<std::ptrdiff_t>(variables)};
  }
  const SlotVector b = slopes_of(builder, slots[1]);
  const auto times = [&](Slot p, Slot q) { return builder.apply(Operation::multiply, p, q); };
  std::vector<Slot> cross;
  for (std::size_t i = variables == 2 ? 2 : 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    const std::size_t k = (i + 2) % 3;
    cross.push_back(builder.apply(Operation::subtract, times(a[j], b[k]), times(a[k], b[j])));
  }
  if (slots.size() == 2) {
    return cross;
  }
  const SlotVector c = slopes_of(builder, slots[2]);
  Slot volume = builder.constant(0);
  for (std::size_t i = 0; i < 3; ++i) {
    volume = builder.apply(Operation::add, volume, times(cross[i], c[i]));
  }
  return {volume};
}

class FaceSearch {
 public:
  explicit FaceSearch(const ExtremumProblem& problem)
      : problem_(problem),
        set_(set_of(problem, problem.box)),
        variables_(problem.box.size().z > 0 ? 3 : 2) {}

  CandidateSearch run() {
    std::vector<Region> cells{set_.box};
    for (int pass = 0; pass < 3 && !cells.empty(); ++pass) {
      Region hull = cells[0];
      for (const Region& cell : cells) {
        hull = {glm::min(hull.min, cell.min), glm::max(hull.max, cell.max)};
      }
      found_.extent = set_.share_of(hull.size());
      cells = set_.sift({hull}, sample_cells, found_.extent / 32);
    }
    mend_double_zeros(set_, cells);
    list_seams();
    explore(0, cells);
    return std::move(found_);
  }

 private:
  void list_seams() {
    TapeBuilder builder;
    std::vector outputs{builder.splice(problem_.function.tape())};
    for (const Function& equation : set_.equations) {
      outputs.push_back(builder.splice(equation.tape()));
    }
    for (const Function& condition : problem_.conditions) {
      outputs.push_back(builder.splice(condition.tape()));
    }
    for (Slot axis = 0; axis < variables_; ++axis) {
      outputs.push_back(builder.input(axis));
    }
    tape_ = builder.finish(outputs);
    auto slot = tape_.outputs().begin() + 1 + std::ssize(set_.equations);
    for (std::size_t i = 0; i < problem_.conditions.size(); ++i) {
      seams_.push_back({TapeSeam::Kind::edge, *slot});
      ++slot;
    }
    for (int axis = 0; slot != tape_.outputs().end(); ++axis, ++slot) {
      seams_.push_back({TapeSeam::Kind::wall, *slot, set_.box.min[axis]});
      seams_.push_back({TapeSeam::Kind::wall, *slot, set_.box.max[axis]});
    }
    std::ranges::copy(seams_of(tape_, set_.box), std::back_inserter(seams_));
  }

  /// Searches the face on which the active seams meet, and then those with later seams too.
  void explore(std::size_t first_seam, std::vector<Region> cells) {
    TapeBuilder builder;
    std::vector<Slot> slots = splice_on_seams(builder, tape_, active_);
    slots.erase(slots.begin() + 1 + std::ssize(set_.equations), slots.end() - std::ssize(active_));
    CommonZeros face{set_.box, {}, set_.conditions};
    for (std::size_t i = 1; i < slots.size(); ++i) {
      if (builder.constant_at(slots[i])) {
        return;  // it is empty, or the same as a face with fewer seams
      }
      face.equations.emplace_back(builder.finish({slots[i]}));
    }
    const double finest = found_.extent / 128;
    cells = face.sift(std::move(cells), sample_cells, finest);
    if (cells.empty() || faces_ == most_faces) {
      return;
    }
    ++faces_;
    const Function function(builder.finish({slots[0]}));
    const bool is_corner = face.equations.size() >= variables_;
    if (!is_corner) {
      gather(face, function, cells, found_.witnesses);
      for (const Slot slot : dependence_of(builder, slots, variables_)) {
        face.equations.emplace_back(builder.finish({slot}));
      }
    }
    gather(face, function, face.sift(cells, most_search_cells, finest),
           is_on(TapeSeam::Kind::near_break) ? found_.witnesses : found_.candidates);
    for (std::size_t next = first_seam; next < seams_.size() && !is_corner; ++next) {
      active_.push_back(seams_[next]);
      explore(next + 1, cells);
      active_.pop_back();
    }
  }

  bool is_on(TapeSeam::Kind kind) const {
    return std::ranges::count(active_, kind, &TapeSeam::kind) > 0;
  }

  void gather(const CommonZeros& zeros, const Function& function, const std::vector<Region>& cells,
              std::vector<ExtremumCandidate>& points) const {
    using enum ExtremumCandidate::Place;
    const auto place = active_.empty() ? inside : is_on(TapeSeam::Kind::wall) ? wall : seam;
    for (const Region& cell : cells) {
      const std::optional<glm::dvec3> site = zeros.settle(cell);
      const double value = site ? function(*site) : no_value;
      if (!site || !std::isfinite(value)) {
        continue;
      }
      const Interval doubt = zeros.round(function, *site);
      // The far tail of a bell curve is level only because its numbers underflow.
      const auto fades = [&](const Function& equation) {
        const Interval near = zeros.round(equation, *site);
        return near.high - near.low < 1e-280 && leaves_range(equation.tape(), *site);
      };
      if (doubt.regularity < Regularity::broken && std::ranges::none_of(zeros.equations, fades)) {
        const double rounding = 1e-14 * std::abs(value);
        points.push_back({*site, value, {doubt.low - rounding, doubt.high + rounding}, place});
      }
    }
  }

  const ExtremumProblem& problem_;
  CommonZeros set_;
  std::size_t variables_;
  Tape tape_;  // the function, the equations, the conditions and the variables
  std::vector<TapeSeam> seams_;
  std::vector<TapeSeam> active_;
  int faces_ = 0;
  CandidateSearch found_;
};

}  // namespace

CandidateSearch find_candidates(const ExtremumProblem& problem) {
  return FaceSearch(problem).run();
}

}  // namespace vitrine::exhibits::maths
