#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/surface/drawing/sketch.hpp"
#include "exhibits/surface/plot_description.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

struct PlotContext;

/// One object of a plot, drawn. Whatever it lacks or hides is null.
struct DrawnObject {
  maths::ObjectResult source;
  std::shared_ptr<const Sketch> surface;
  std::shared_ptr<const Sketch> body;
  std::shared_ptr<const Sketch> marks;
  std::vector<std::shared_ptr<const Sketch>> overlays;  // as many as `overlay_layers`
  FormulaView view;                                     // with the point where it came to lie
  std::optional<maths::Probe> probe;                    // at that point, where there is one
};

/// What is drawn together with an object, and may be drawn again without it.
struct ObjectSetting {
  const PlotContext& context;
  const SurfaceState& state;
  const PlotFrame& frame;
  std::optional<pointers::Ray> pull;  // on its point, in the plot's space
};

/// `previous`, if there is one, was drawn in the same frame. What still holds of it is shared.
DrawnObject draw_object(const ObjectSetting& setting, const maths::ObjectResult& object,
                        std::size_t index, const DrawnObject* previous);

}  // namespace vitrine::exhibits
