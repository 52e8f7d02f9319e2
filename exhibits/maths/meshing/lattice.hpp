#pragma once

#include <array>
#include <vector>

#include "exhibits/maths/formula/batch.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// A function prepared for sampling on a cubic lattice. Whatever part of it lacks one of x, y and z
/// is computed on a plane and reused, so sin(xy) costs a square of sines and not a cube.
class Lattice {
 public:
  Lattice(const Function& function, const Region& box, int samples);

  int samples() const { return samples_; }
  glm::dvec3 point(const glm::ivec3& index) const {
    return {ticks_[0][index.x], ticks_[1][index.y], ticks_[2][index.z]};
  }

  /// Reads rows along x, a layer at a time. Each thread needs its own.
  class Reader {
   public:
    explicit Reader(const Lattice& lattice);

    void start_layer(int k);

    /// `count` values from `first`, a multiple of 8, on. Valid until the next call.
    const double* row(int j, int first, int count);

   private:
    const Lattice& lattice_;
    Batch without_y_;
    Batch without_x_;
    Batch rest_;
    std::vector<double> heights_;
    std::vector<double> repeated_;  // a row for each value that is constant along x
    std::vector<const double*> inputs_;
  };

 private:
  void tabulate(const Tape& without_z);

  int samples_;
  std::size_t stride_;
  std::array<std::vector<double>, 3> ticks_;
  Tape without_y_;
  Tape without_x_;
  std::vector<std::vector<double>> tables_;  // of the parts without z
  Tape rest_;  // its inputs are the outputs of the three above, in order
};

}  // namespace vitrine::exhibits::maths
