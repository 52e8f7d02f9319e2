#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "exhibits/maths/region.hpp"
#include "render/mesh.hpp"

// What a plot draws, in its own x, y and z. Thickness is left to whoever shows it.
namespace vitrine::exhibits::maths {

/// Colours that the plot chooses stand out from white and from a dark ground alike.
struct Tint {
  std::uint32_t rgb = 0;
  float opacity = 1;
};

/// Triangles with positions and normals, to be seen from both sides.
struct PlotSheet {
  render::Mesh mesh;
  Tint tint;
};

struct PlotStroke {
  enum class Weight { fine, edge, bold };

  std::vector<Polyline> lines;
  Tint tint;
  Weight weight = Weight::bold;
};

struct PlotArrow {
  enum class Style {
    vector,  // from `from` to `from + along`
    field,   // the same, thinner, and one of many
    head,    // only a head, on a line at `from`; `along` gives just its direction
    normal,  // short, of any one length; stretch `along` as a normal, so that it stays square
  };

  glm::dvec3 from{0};
  glm::dvec3 along{0};
  Tint tint;
  Style style = Style::vector;
};

struct PlotDot {
  glm::dvec3 at{0};
  Tint tint;
};

struct PlotLabel {
  glm::dvec3 at{0};
  std::string text;  // with LaTeX between dollar signs
  Tint tint;
};

/// Paths that particles follow. A particle takes `seconds_per_step` from each point to the next,
/// and then starts again.
struct ParticleTracks {
  std::vector<Polyline> tracks;
  double seconds_per_step = 0;
  Tint tint;
};

std::vector<glm::dvec3> particles_at(const ParticleTracks& particles, double seconds);

/// Nothing in it is NaN or infinite.
struct PlotGeometry {
  std::vector<PlotSheet> sheets;
  std::vector<PlotStroke> strokes;
  std::vector<PlotArrow> arrows;
  std::vector<PlotDot> dots;
  std::vector<PlotLabel> labels;
  ParticleTracks particles;
};

}  // namespace vitrine::exhibits::maths
