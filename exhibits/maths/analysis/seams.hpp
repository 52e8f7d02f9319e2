#pragma once

#include <span>
#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// The points at which one instruction of a tape has a certain value. A formula is smooth along a
/// seam once that value is put for the instruction: |x| + y is y where x is 0.
struct TapeSeam {
  enum class Kind {
    edge,        // of a domain
    wall,        // of a box
    crease,      // a slope may jump
    tie,         // the same, where the two operands of this min or max are equal
    rim,         // a root or an inverse sine ends
    jump,        // a value may jump
    near_break,  // just beside a jump, a pole or a hole
  };

  Kind kind = Kind::edge;
  Slot slot = 0;
  double level = 0;

  bool operator==(const TapeSeam&) const = default;
};

/// Where the rules of differentiation may fail within the box. At most two dozen.
std::vector<TapeSeam> seams_of(const Tape& tape, const Region& box);

/// Adds the tape as it is on all of the seams. Returns its outputs, and then for each seam what is
/// 0 on it.
std::vector<Slot> splice_on_seams(TapeBuilder& builder, const Tape& tape,
                                  std::span<const TapeSeam> seams);

struct SeamedFunction {
  Function along;  // the function's values on the seam
  Function seam;   // 0 on it
};
SeamedFunction on_seam(const Function& function, const TapeSeam& seam);

/// Whether some result on the way is too small or too large for a double, so that a 0 that comes
/// of it may be no true zero.
bool leaves_range(const Tape& tape, const glm::dvec3& site);

}  // namespace vitrine::exhibits::maths
