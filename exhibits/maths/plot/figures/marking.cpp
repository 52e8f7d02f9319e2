#include "exhibits/maths/plot/figures/marking.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int shown_digits = 4;

std::string parts_latex(const glm::dvec3& vector, int parts) {
  std::vector<std::string> written;
  written.reserve(parts);
  for (int axis = 0; axis < parts; ++axis) {
    const bool is_rounding = std::abs(vector[axis]) < 1e-12 * glm::length(vector);
    written.push_back(latex_number(is_rounding ? 0 : vector[axis], shown_digits));
  }
  return fmt::format("{}", fmt::join(written, ", "));
}

}  // namespace

std::uint32_t mixed_rgb(std::uint32_t a, std::uint32_t b, double share) {
  std::uint32_t result = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double channel = std::lerp(a >> shift & 0xFFU, b >> shift & 0xFFU, share);
    result |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
  }
  return result;
}

Tint edge_tint(Tint face) {
  return {mixed_rgb(face.rgb, 0, 0.25)};
}

double round_below(double value) {
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double leading : {8.0, 6.0, 5.0, 4.0, 3.0, 2.5, 2.0, 1.5}) {
    if (leading * decade <= value) {
      return leading * decade;
    }
  }
  return decade;
}

std::array<glm::dvec3, 2> square_to(const glm::dvec3& normal) {
  const glm::dvec3 unit = glm::normalize(normal);
  const glm::dvec3 other = std::abs(unit.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0);
  const glm::dvec3 first = glm::normalize(glm::cross(other, unit));
  return {first, glm::cross(unit, first)};
}

void add_parallelogram(render::Mesh& mesh, const glm::dvec3& corner, const glm::dvec3& u,
                       const glm::dvec3& v) {
  const glm::dvec3 normal = glm::cross(u, v);
  const bool has_area = glm::length(normal) > 0 && glm::length(normal) + glm::length(corner) < 1e30;
  if (!has_area) {
    return;
  }
  for (const std::uint32_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()) + index);
  }
  for (const glm::dvec3& position : {corner, corner + u, corner + u + v, corner + v}) {
    mesh.positions.emplace_back(position);
    mesh.normals.emplace_back(glm::normalize(normal));
  }
}

void add_pane(PlotGeometry& geometry, const glm::dvec3& corner, const glm::dvec3& u,
              const glm::dvec3& v, Tint tint) {
  add_parallelogram(geometry.sheets.emplace_back(PlotSheet{{}, tint}).mesh, corner, u, v);
  geometry.strokes.push_back({{{corner, corner + u, corner + u + v, corner + v, corner}},
                              edge_tint(tint),
                              PlotStroke::Weight::fine});
}

void add_named_arrow(PlotGeometry& geometry, const PlotArrow& arrow, const std::string& latex) {
  if (glm::length(arrow.along) > 0) {
    geometry.arrows.push_back(arrow);
    geometry.labels.push_back({arrow.from + arrow.along, "$" + latex + "$", arrow.tint});
  }
}

void add_heads(PlotGeometry& geometry, const std::vector<Polyline>& lines, const Region& box,
               Tint tint) {
  const double across = glm::length(box.size());
  for (const Polyline& line : lines) {
    const double length = chain_length(line);
    const double least = length < 0.02 * across ? 0 : line.front() == line.back() ? 2 : 1;
    const double count = std::clamp(std::round(2.5 * length / across), least, 6.0);
    double ahead = length / count / 2;
    for (std::size_t i = 1; i < line.size() && count > 0; ++i) {
      const glm::dvec3 step = line[i] - line[i - 1];
      while (ahead < glm::length(step)) {
        geometry.arrows.push_back({line[i - 1] + glm::normalize(step) * ahead, glm::normalize(step),
                                   tint, PlotArrow::Style::head});
        ahead += length / count;
      }
      ahead -= glm::length(step);
    }
  }
}

void add_normals(PlotGeometry& geometry, const render::Mesh& mesh, double sign, Tint tint) {
  constexpr int count = 14;
  std::vector<std::size_t> firsts;  // of triangles, whose middles are off the creases
  std::vector<glm::vec3> middles;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.positions[mesh.indices[i + k]]; };
    if (glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) > 0) {
      firsts.push_back(i);
      middles.push_back((corner(0) + corner(1) + corner(2)) / 3.0F);
    }
  }
  // Each goes as far as it can from the others and from the border.
  std::vector<float> room(middles.size(), std::numeric_limits<float>::max());
  const auto keep_from = [&](const glm::vec3& point, float weight) {
    for (std::size_t i = 0; i < middles.size(); ++i) {
      room[i] = std::min(room[i], weight * glm::distance(middles[i], point));
    }
  };
  for (const Polyline& line : border_chains(mesh)) {
    for (std::size_t i = 0; i < line.size(); i += line.size() / 48 + 1) {
      keep_from(line[i], 2);
    }
  }
  for (int i = 0; i < count && !middles.empty(); ++i) {
    const auto chosen = std::ranges::max_element(room) - room.begin();
    const glm::dvec3 normal = mesh.normals[mesh.indices[firsts[chosen]]];
    geometry.arrows.push_back({middles[chosen], sign * normal, tint, PlotArrow::Style::normal});
    keep_from(middles[chosen], 1);
  }
}

std::string point_latex(const glm::dvec3& point, int parts) {
  return "(" + parts_latex(point, parts) + ")";
}

std::string vector_latex(const glm::dvec3& vector, int parts) {
  return "\\langle " + parts_latex(vector, parts) + "\\rangle";
}

std::string value_latex(double value) {
  const std::string exact =
      std::isfinite(value) ? closed_form_of({value, 1e-14 * std::abs(value)}) : "";
  const std::string decimal = latex_number(std::abs(value) < 1e-14 ? 0 : value, shown_digits);
  return exact.find('\\') == std::string::npos ? decimal : exact + " \\approx " + decimal;
}

}  // namespace vitrine::exhibits::maths
