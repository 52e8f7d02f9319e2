#include "exhibits/study/section.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/study/inks.hpp"
#include "exhibits/study/trapezoids.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

/// Coordinates in the plane of a slice.
class PlaneChart {
 public:
  explicit PlaneChart(const SliceFrame& frame)
      : centre_(frame.centre), axes_(glm::normalize(frame.across), glm::normalize(frame.up)) {}

  glm::vec2 flat(const glm::dvec3& point) const { return (point - centre_) * axes_; }
  glm::vec3 solid(glm::dvec2 point) const { return centre_ + axes_ * point; }

 private:
  glm::dvec3 centre_;
  glm::dmat2x3 axes_;
};

struct Encounter {
  std::vector<Crossing> crossings;
  render::Mesh points{.topology = render::Topology::points};
};

Encounter encounter_of(const Specimen& specimen, const SliceFrame& frame) {
  const PlaneChart chart(frame);
  const auto past = [&](const glm::dvec3& point) {
    return glm::dot(point - frame.centre, frame.normal);
  };
  const double slab = specimen.point_spacing() / 3;
  Encounter met;
  specimen.search(
      [&](const render::Box& box) {
        return std::abs(past(box.centre())) <=
               glm::dot(glm::abs(frame.normal), glm::dvec3(box.size())) / 2 + slab + 1e-6;
      },
      [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (a == b && a == c && std::abs(past(a)) < slab) {
          met.points.indices.push_back(static_cast<std::uint32_t>(met.points.positions.size()));
          met.points.positions.push_back(chart.solid(chart.flat(a)));
        }
        // Always from the kept end, so that the two triangles of an edge agree to the last bit.
        const auto meeting = [&](const glm::dvec3& kept, const glm::dvec3& gone) {
          return chart.flat(glm::mix(kept, gone, past(kept) / (past(kept) - past(gone))));
        };
        std::optional<glm::vec2> from;
        std::optional<glm::vec2> to;
        for (const auto& [start, end] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
          if (past(start) > 0 && past(end) <= 0) {
            from = meeting(end, start);
          } else if (past(start) <= 0 && past(end) > 0) {
            to = meeting(start, end);
          }
        }
        if (from && to) {
          met.crossings.push_back({*from, *to});
        }
      });
  return met;
}

// Short tubes, since one long one would pinch at a sharp corner.
void add_outline(render::Mesh& mesh, const std::vector<glm::vec3>& outline, float radius) {
  glm::vec3 from = outline.front();
  for (const glm::vec3& to : outline) {
    const float length = glm::distance(from, to);
    if (length > 2 * radius || (&to == &outline.back() && length > radius / 100)) {
      const glm::vec3 overlap = (to - from) * (radius / 2 / length);
      render::append(mesh, render::tube_mesh(std::array{from - overlap, to + overlap}, radius, 5));
      from = to;
    }
  }
}

}  // namespace

Section section_of(const StudySubject& subject, const Specimen& specimen, const Slice& slice) {
  const SliceFrame frame = subject.frame_of(slice);
  const PlaneChart chart(frame);
  Encounter met = encounter_of(specimen, frame);
  const std::vector<Strand> strands = strands_of(met.crossings);
  Section section{slice, frame.plane()};

  render::Mesh face;
  for (const Trapezoid& corners : trapezoids_within(closed_strands(strands))) {
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
      face.indices.push_back(static_cast<std::uint32_t>(face.positions.size()) + corner);
    }
    for (const glm::vec2& corner : corners) {
      face.positions.push_back(chart.solid(corner));
    }
    section.area += (corners[1].x - corners[0].x + corners[2].x - corners[3].x) / 2.0 *
                    (corners[2].y - corners[1].y) * std::pow(subject.scale.per_metre_shown, 2);
  }
  render::Mesh lines;
  for (const Strand& strand : strands) {
    std::vector<glm::vec3>& outline = section.outlines.emplace_back();
    for (const glm::vec2& point : strand.points) {
      outline.push_back(chart.solid(point));
    }
    add_outline(lines, outline, static_cast<float>(subject.longest_side()) / 550);
  }
  section.parts = {{render::share(std::move(face)), render::share(material_of(Ink::dark))},
                   {render::share(std::move(lines)), render::share(material_of(Ink::accent))},
                   {render::share(std::move(met.points)), render::share(material_of(Ink::accent))}};
  return section;
}

nlohmann::json readings_of(const StudySubject& subject, const StudyState& state,
                           const Section* section) {
  const std::optional<double> length = subject.length_of(state.tape);
  return {{"units", name_of(subject.scale.units)},
          {"length", length ? nlohmann::json(*length) : nlohmann::json()},
          {"area", section != nullptr ? nlohmann::json(section->area) : nlohmann::json()}};
}

}  // namespace vitrine::exhibits
