#include "exhibits/maths/meshing/lattice.hpp"

#include <cstring>
#include <optional>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr unsigned uses_x = 1;
constexpr unsigned uses_y = 2;
constexpr unsigned uses_all = 7;

/// Bounds the memory that one formula can take.
constexpr std::size_t max_tables = 16;

/// The parts of a tape that are computed apart: those without y, without x and without z.
using Hoisted = std::array<std::vector<Slot>, 3>;

void find_hoisted(const TapeBuilder& builder, const std::vector<unsigned>& uses, Slot slot,
                  std::vector<bool>& seen, Hoisted& hoisted) {
  if (seen[slot] || uses[slot] == 0) {
    return;
  }
  seen[slot] = true;
  if ((uses[slot] & uses_x) == 0) {
    hoisted[1].push_back(slot);
  } else if ((uses[slot] & uses_y) == 0) {
    hoisted[0].push_back(slot);
  } else if (uses[slot] != uses_all && hoisted[2].size() < max_tables) {
    hoisted[2].push_back(slot);
  } else {
    find_hoisted(builder, uses, builder.at(slot).a, seen, hoisted);
    find_hoisted(builder, uses, builder.at(slot).b, seen, hoisted);
  }
}

Tape rest_of(const TapeBuilder& whole, Slot output, const Hoisted& hoisted) {
  TapeBuilder builder;
  std::vector<std::optional<Slot>> moved(output + 1);
  Slot inputs = 0;
  for (const std::vector<Slot>& part : hoisted) {
    for (const Slot slot : part) {
      moved[slot] = builder.input(inputs++);
    }
  }
  for (Slot slot = 0; slot <= output; ++slot) {
    const Instruction step = whole.at(slot);
    if (step.operation == Operation::constant) {
      moved[slot] = builder.constant(step.constant);
    } else if (!moved[slot] && step.operation != Operation::input && moved[step.a] &&
               moved[step.b]) {
      moved[slot] = builder.apply(step.operation, *moved[step.a], *moved[step.b]);
    }
  }
  return builder.finish({*moved[output]});
}

}  // namespace

Lattice::Lattice(const Function& function, const Region& box, int samples)
    : samples_(samples), stride_(padded_length(samples)) {
  for (int axis = 0; axis < 3; ++axis) {
    ticks_[axis].resize(stride_);
    for (int i = 0; i < samples; ++i) {
      ticks_[axis][i] = sample_of(box.along(axis), i, samples);
    }
  }
  TapeBuilder builder;
  const Slot output = builder.splice(function.tape());
  std::vector<unsigned> uses(output + 1);
  for (Slot slot = 0; slot <= output; ++slot) {
    const Instruction step = builder.at(slot);
    if (step.operation != Operation::constant) {
      uses[slot] = step.operation == Operation::input ? 1U << step.a : uses[step.a] | uses[step.b];
    }
  }
  std::vector<bool> seen(output + 1);
  Hoisted hoisted;
  find_hoisted(builder, uses, output, seen, hoisted);
  without_y_ = builder.finish(hoisted[0]);
  without_x_ = builder.finish(hoisted[1]);
  tabulate(builder.finish(hoisted[2]));
  rest_ = rest_of(builder, output, hoisted);
}

void Lattice::tabulate(const Tape& without_z) {
  tables_.resize(without_z.outputs().size());
  for (std::vector<double>& table : tables_) {
    table.reserve(stride_ * samples_);
  }
  Batch batch(without_z, stride_);
  std::vector<double> y;
  for (int j = 0; j < samples_; ++j) {
    y.assign(stride_, ticks_[1][j]);
    batch.run(std::array<const double*, 2>{ticks_[0].data(), y.data()}, samples_);
    for (std::size_t i = 0; i < tables_.size(); ++i) {
      tables_[i].insert(tables_[i].end(), batch.output(i), batch.output(i) + stride_);
    }
  }
}

Lattice::Reader::Reader(const Lattice& lattice)
    : lattice_(lattice),
      without_y_(lattice.without_y_, lattice.stride_),
      without_x_(lattice.without_x_, lattice.stride_),
      rest_(lattice.rest_, lattice.stride_),
      repeated_(lattice.without_x_.outputs().size() * lattice.stride_, no_value) {}

void Lattice::Reader::start_layer(int k) {
  heights_.assign(lattice_.stride_, lattice_.ticks_[2][k]);
  const std::array<const double*, 3> inputs{lattice_.ticks_[0].data(), lattice_.ticks_[1].data(),
                                            heights_.data()};
  without_y_.run(inputs, lattice_.samples_);
  without_x_.run(inputs, lattice_.samples_);
}

const double* Lattice::Reader::row(int j, int first, int count) {
  const std::size_t stride = lattice_.stride_;
  inputs_.clear();
  for (std::size_t i = 0; i < lattice_.without_y_.outputs().size(); ++i) {
    inputs_.push_back(without_y_.output(i) + first);
  }
  for (std::size_t i = 0; i < lattice_.without_x_.outputs().size(); ++i) {
    double* const repeated = &repeated_[i * stride];
    if (const double value = without_x_.output(i)[j]; value != *repeated) {
      for (std::size_t done = 0; done < stride; done += 8) {
        const std::array eight{value, value, value, value, value, value, value, value};
        std::memcpy(repeated + done, eight.data(), sizeof eight);  // std::fill is not vectorised
      }
    }
    inputs_.push_back(repeated);
  }
  for (const std::vector<double>& table : lattice_.tables_) {
    inputs_.push_back(&table[j * stride + first]);
  }
  rest_.run(inputs_, count);
  return rest_.output(0);
}

}  // namespace vitrine::exhibits::maths
