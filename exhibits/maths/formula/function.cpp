#include "exhibits/maths/formula/function.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "exhibits/maths/formula/batch.hpp"
#include "exhibits/maths/formula/compiler.hpp"

namespace vitrine::exhibits::maths {
namespace {

Tape compile_difference(const Formula& formula, const Parameters& parameters,
                        const std::vector<std::string>& variables) {
  const std::vector<Statement>& statements = formula.syntax().statements;
  const Statement& first = statements.front();
  if (statements.size() > 1 || !(first.relations.empty() || first.is_equation())) {
    throw FormulaError("one expression or equation is needed here; write it like x^2 + y^2 = 1",
                       statements.back().sides.back().position);
  }
  TapeBuilder builder;
  const Scope scope = scope_of(builder, parameters, variables);
  Slot result = compile(builder, first.sides[0], scope);
  if (first.is_equation()) {
    result = builder.apply(Operation::subtract, result, compile(builder, first.sides[1], scope));
  }
  return builder.finish({result});
}

template <class Read>
void run_in_batches(const Tape& tape, std::span<const glm::dvec3> points, Read read) {
  constexpr std::size_t batch_size = 128;
  Batch batch(tape, batch_size);
  for (std::size_t first = 0; first < points.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, points.size() - first);
    batch.run(points.subspan(first, count));
    for (std::size_t i = 0; i < count; ++i) {
      read(batch, i);
    }
  }
}

}  // namespace

/// Derivatives are compiled when first wanted.
struct Function::Tapes {
  Tape value;
  Tape gradient;
  Tape hessian;
  std::once_flag gradient_compiled;
  std::once_flag hessian_compiled;
};

Function::Function(const Formula& formula, const Parameters& parameters,
                   const std::vector<std::string>& variables)
    : Function(compile_difference(formula, parameters, variables)) {}

Function::Function(const Tape& tape) : tapes_(std::make_shared<Tapes>()) {
  tapes_->value = tape;
}

const Tape& Function::tape() const {
  return tapes_->value;
}

const Tape& Function::gradient_tape() const {
  std::call_once(tapes_->gradient_compiled, [this] {
    TapeBuilder builder;
    const Slot value = builder.splice(tape());
    tapes_->gradient = builder.finish(
        {builder.derivative(value, 0), builder.derivative(value, 1), builder.derivative(value, 2)});
  });
  return tapes_->gradient;
}

double Function::operator()(const glm::dvec3& point) const {
  double value = 0;
  tape().evaluate(point, {&value, 1});
  return value;
}

Jet Function::jet(const glm::dvec3& point) const {
  std::call_once(tapes_->hessian_compiled, [this] {
    TapeBuilder builder;
    std::vector<Slot> outputs{builder.splice(tape())};
    for (Slot i = 0; i < 3; ++i) {
      outputs.push_back(builder.derivative(outputs[0], i));
    }
    for (Slot i = 0; i < 3; ++i) {
      for (Slot j = i; j < 3; ++j) {
        outputs.push_back(builder.derivative(outputs[1 + i], j));
      }
    }
    tapes_->hessian = builder.finish(outputs);
  });
  std::array<double, 10> results{};
  tapes_->hessian.evaluate(point, results);
  if (std::isnan(results[0])) {
    results.fill(no_value);
  }
  const auto [value, x, y, z, xx, xy, xz, yy, yz, zz] = results;
  return {value, {x, y, z}, {xx, xy, xz, xy, yy, yz, xz, yz, zz}};
}

Interval Function::over(const glm::dvec3& low, const glm::dvec3& high) const {
  Interval result;
  tape().evaluate(low, high, {&result, 1});
  return result;
}

std::vector<double> Function::values(std::span<const glm::dvec3> points) const {
  std::vector<double> results;
  results.reserve(points.size());
  run_in_batches(tape(), points,
                 [&](const Batch& batch, std::size_t i) { results.push_back(batch.output(0)[i]); });
  return results;
}

std::vector<glm::dvec3> Function::gradients(std::span<const glm::dvec3> points) const {
  std::vector<glm::dvec3> results;
  results.reserve(points.size());
  run_in_batches(gradient_tape(), points, [&](const Batch& batch, std::size_t i) {
    results.emplace_back(batch.output(0)[i], batch.output(1)[i], batch.output(2)[i]);
  });
  return results;
}

}  // namespace vitrine::exhibits::maths
