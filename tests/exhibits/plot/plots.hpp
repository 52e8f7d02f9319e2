#pragma once

#include <numbers>

#include <nlohmann/json.hpp>

#include "exhibits/maths/plot/plot.hpp"
#include "exhibits/maths/plot/plot_json.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits::maths {

using std::numbers::pi;

/// `objects` is the inside of the list `draw`, and `keys` any others, each followed by a comma.
inline PlotDescription described(const std::string& objects, const std::string& keys = "") {
  return description_from_json(nlohmann::json::parse("{" + keys + R"("draw": [)" + objects + "]}"));
}

inline nlohmann::json inspected(const PlotResult& plot) {
  return report_objects(refine_plot(plot));
}

inline double number_in(const nlohmann::json& objects, const char* id, const char* fact) {
  return objects.at(id).at(fact).get<double>();
}

inline bool is_near(const nlohmann::json& list, const glm::dvec3& wanted, double margin = 1e-9) {
  return glm::distance(
             {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()},
             wanted) < margin;
}

inline Approx about(double value) {
  return Approx(value).epsilon(2e-3).margin(1e-4);
}

inline double drawn_length(const PlotStroke& stroke) {
  double length = 0;
  for (const Polyline& line : stroke.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      length += glm::distance(line[i - 1], line[i]);
    }
  }
  return length;
}

/// It is the true volume only if the mesh is closed and faces out, since the apex is far off.
inline double enclosed_volume(const render::Mesh& mesh) {
  double volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return glm::dvec3(mesh.positions[mesh.indices[i + k]]) - glm::dvec3(3, -2, 1);
    };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

inline const std::string stokes_figure = R"j(
  {"id": "A", "formula": "x^2 + y^2 = 1", "opacity": 0.4},
  {"id": "B", "formula": "y + z = 2a", "domain": ["x^2 + y^2 <= 1"], "color": "#e08a2f"},
  {"id": "C", "intersect": ["A", "B"], "label": "$C$"},
  {"id": "F", "field": "<-y^2, x, z^2>", "flow": [[1, 0, 0]]},
  {"id": "W", "work": "F", "over": "C"},
  {"id": "G", "field": "curl F", "hidden": true},
  {"id": "Q", "flux": "G", "over": "B"})j";

}  // namespace vitrine::exhibits::maths
