#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/maths/formula/reading.hpp"
#include "exhibits/maths/plot/figures/quantity.hpp"
#include "exhibits/maths/plot/result.hpp"
#include "exhibits/maths/plot/sets/bounds.hpp"

namespace vitrine::exhibits::maths {

/// Where an object lies, for integrals over it.
struct Support {
  std::vector<Domain> domains;
  bool cut_off = false;  // of a traced curve, or a graph at a fitted wall; domains tell other cuts
};

/// What an object is made for, once the box is known.
struct FigureStage {
  const Region& box;
  Tint tint;
  int resolution;
  const Support& own;
  const Support& target;  // of what it is `over`
  JobSystem& jobs;
};

struct FigureBody {
  PlotGeometry geometry;
  std::shared_ptr<const PlottedSurface> surface;
  std::optional<FieldKey> key;
};

struct FigureMarks {
  PlotGeometry geometry;
  std::vector<Readout> readouts;
  std::map<std::string, Fact, std::less<>> facts;
};

/// One object, compiled for the sliders' present values. Compiling is cheap and is done each time.
/// The rest is asked for only when something that it was compiled from has changed.
class Figure {
 public:
  virtual ~Figure() = default;

  /// What the box should hold, within the ranges that the plot gives.
  virtual Region reach(const Region& /*limits*/) const { return nowhere(); }
  /// The same for z, of something that spreads over whatever x and y the box has.
  virtual std::optional<Range> heights(const Region& /*box*/) const { return std::nullopt; }

  virtual Support support(const Region& /*box*/, JobSystem& /*jobs*/) const { return {}; }
  virtual FigureBody body(const FigureStage& /*stage*/) const { return {}; }
  virtual FigureMarks marks(const FigureStage& /*stage*/) const { return {}; }
  virtual std::optional<Quantity> quantity(const FigureStage& /*stage*/) const {
    return std::nullopt;
  }
};

/// A surface, for its intersections.
struct Locus {
  std::optional<Function> equation;   // of the position; a parametric surface has none
  std::vector<Function> coordinates;  // of a parametric surface
  Region sites;                       // the same
  std::vector<Function> conditions;   // of its site, or else of the position
};

constexpr bool is_made_of_points(ObjectKind kind) {
  return kind >= ObjectKind::point && kind <= ObjectKind::polygon;
}

/// What an object is to those after it.
enum class Nature { point, vector, field, curve, region, surface, solid, number };

/// The bits of every number and tape that went into something. If they are the same, so is it.
using Signature = std::vector<std::uint64_t>;

struct ReadObject {
  std::shared_ptr<const Figure> figure;
  Nature nature = Nature::number;
  NamedObject named;
  std::optional<Locus> locus;
  std::optional<std::size_t> target;  // the index of what it is `over`
  double first_angle = 0;             // of θ in its inequalities
  float opacity = 1;                  // unless the author gives one
  Region room = nowhere();            // that its range asks of the box, if it cuts nothing
  Signature shape;                    // for all but the marks
  Signature marks;
  ObjectResult result;  // with what reading tells
};

}  // namespace vitrine::exhibits::maths
