#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "exhibits/maths/plot/description.hpp"
#include "exhibits/maths/plot/geometry.hpp"

namespace vitrine::exhibits::maths {

/// One line for a panel. It has no words, so whoever shows it puts the remark into a language.
struct Readout {
  enum class Remark {
    none,
    diverges,   // `latex` then names the integral, and gives no value
    cut_off,    // the value is that of the part in the box
    undefined,  // `latex` then names what has no value
    empty,      // nothing of the object is in the box; `latex` is empty
  };

  std::string latex;  // without dollar signs
  Remark remark = Remark::none;
};

/// What the colours and the lengths of a field's arrows mean.
struct FieldKey {
  std::vector<std::uint32_t> colors;  // evenly spaced, from a length of 0 to `greatest`
  double greatest = 0;
  double scale = 1;        // an arrow is this many times as long as its vector
  bool shortened = false;  // some vectors are longer than `greatest`, and are drawn as if that long
};

/// A `formula` object, for the surface's own body and overlays.
struct PlottedSurface {
  SurfaceDefinition definition;  // of `surface`, with its box as the ranges
  Surface surface;
  SurfaceMesh mesh;
};

using Fact = std::variant<double, glm::dvec3, bool, std::string>;

struct ObjectMemory;

/// It is cheap to copy. A pointer is the previous result's own if what it holds has not changed.
struct ObjectResult {
  std::string id;
  ObjectKind kind = ObjectKind::formula;
  bool hidden = false;  // then `surface`, `body` and `marks` are null, but the numbers are there
  Tint tint;
  std::string caption;  // for a legend: LaTeX, with the sliders' values in it
  bool planar = false;  // it lies in the xy plane, and a dragged point stays there

  std::shared_ptr<const PlottedSurface> surface;  // only of a `formula`; not repeated in `body`
  std::shared_ptr<const PlotGeometry> body;
  std::shared_ptr<const PlotGeometry> marks;  // what `show` adds, its direction, and its label

  /// Where a point is; or the value of the key `point` of another object, if it has that key.
  std::optional<glm::dvec3> point;
  bool draggable = false;
  std::optional<Formula> formula;    // of a `formula`, as it was read
  std::vector<Formula> constraints;  // the same; their sliders are in `parameters`
  Parameters parameters;             // the sliders that it names

  std::optional<FieldKey> key;
  std::vector<Readout> readouts;
  std::map<std::string, Fact, std::less<>> facts;  // for `inspect`

  std::shared_ptr<const ObjectMemory> memory;  // the plot's own, for the next result
};

struct PlotResult {
  Region box;  // it has room along every axis, even if the plot is planar
  bool planar = false;
  std::vector<std::string> sliders;  // that the objects name, in order of first use
  std::vector<ObjectResult> objects;

  /// Faults that a slider can mend, such as too many boxes. The nearest thing allowed is drawn.
  std::vector<PlotError> faults;
  bool rough = false;  // some readout is a quick estimate, which `refine_plot` would better
};

}  // namespace vitrine::exhibits::maths
