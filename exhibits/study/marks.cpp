#include "exhibits/study/marks.hpp"

#include <cmath>
#include <numbers>

#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr double dark_edge = 0.07;  // in ems

glm::dvec3 lifted(const StudySight& sight, const glm::dvec3& point, int layer) {
  return glm::mix(point, sight.eye, 0.001 * layer);
}

/// Of radius 1, facing +Z.
std::shared_ptr<const render::Mesh> ring_of_width(float width) {
  const std::array<glm::vec2, 2> profile{{{1 + width / 2, 0}, {1 - width / 2, 0}}};
  render::Mesh ring;
  render::append(ring, render::lathe_mesh(profile, 32), render::aligned_with({0, 0, 0}, {0, 0, 1}));
  return render::share(std::move(ring));
}

}  // namespace

/// Widths and radii are in ems.
class MarkMaker::Pen {
 public:
  Pen(const MarkMaker& stock, const StudySight& sight, std::vector<render::Part>& parts)
      : stock_(stock), sight_(sight), parts_(parts) {}

  void line(const glm::dvec3& from, const glm::dvec3& to, double width, Ink ink) const {
    strip(from, to, width + 2 * dark_edge, 0, stock_.ink_of(Ink::dark));
    strip(from, to, width, 1, stock_.ink_of(ink));
  }

  /// The piece hides it, which shows where the two meet.
  void wire(const glm::dvec3& from, const glm::dvec3& to) const {
    strip(from, to, 0.12, 0, stock_.wire_);
  }

  void ring(const glm::dvec3& centre, double radius, Ink ink) const {
    shape(stock_.ring_edge_, centre, radius, Ink::dark, 2);
    shape(stock_.ring_, centre, radius, ink, 3);
  }

  void bead(const glm::dvec3& centre, double radius, Ink ink) const {
    shape(stock_.disc_, centre, radius + 1.5 * dark_edge, Ink::dark, 2);
    shape(stock_.disc_, centre, radius, ink, 3);
  }

  /// Of a lamp.
  void rays(const glm::dvec3& centre, Ink ink) const {
    constexpr double count = 8;
    for (int ray = 0; ray < count; ++ray) {
      line(beside(centre, 0.75, ray / count), beside(centre, 1.15, ray / count), 0.14, ink);
    }
  }

 private:
  glm::dvec3 beside(const glm::dvec3& centre, double radius, double turns) const {
    const double angle = 2 * std::numbers::pi * turns;
    return facing_eye(sight_, centre) *
           glm::vec4(radius * std::cos(angle), radius * std::sin(angle), 0, 1);
  }

  void shape(const MeshHandle& mesh, const glm::dvec3& centre, double radius, Ink ink,
             int layer) const {
    parts_.push_back(
        {mesh, stock_.ink_of(ink),
         glm::scale(facing_eye(sight_, centre, layer), glm::vec3(glm::dvec3(radius)))});
  }

  void strip(glm::dvec3 from, glm::dvec3 to, double width, int layer,
             const std::shared_ptr<const render::Material>& ink) const {
    from = lifted(sight_, from, layer);
    to = lifted(sight_, to, layer);
    const glm::dvec3 middle = (from + to) / 2.0;
    const glm::dvec3 side = glm::cross(sight_.eye - middle, to - from);
    if (glm::length(side) > 1e-12) {
      const glm::dvec3 across = glm::normalize(side) * (width * sight_.em_at(middle));
      const glm::dvec3 front = glm::normalize(glm::cross(to - from, side)) * glm::length(across);
      parts_.push_back(
          {stock_.square_, ink, glm::dmat4({to - from, 0}, {across, 0}, {front, 0}, {middle, 1})});
    }
  }

  const MarkMaker& stock_;
  const StudySight& sight_;
  std::vector<render::Part>& parts_;
};

MarkMaker::MarkMaker()
    : square_(render::share(render::rounded_rectangle_mesh({1, 1}))),
      disc_(render::share(render::rounded_rectangle_mesh({2, 2}, 1))),
      ring_(ring_of_width(0.3F)),
      ring_edge_(ring_of_width(0.56F)),
      wire_(render::share(material_of(Ink::accent))) {
  for (std::size_t ink = 0; ink < inks_.size(); ++ink) {
    inks_.at(ink) = render::share(material_of(static_cast<Ink>(ink), true));
  }
}

void MarkMaker::draw(const StudySubject& subject, const StudyState& state, const StudySight& sight,
                     std::optional<Handle> lit, std::vector<render::Part>& parts) const {
  const Pen pen(*this, sight, parts);
  const Dial dial(subject, sight.eye);
  if (state.tape.size() == 2) {
    pen.line(subject.point_at(state.tape[0]), subject.point_at(state.tape[1]), 0.17, Ink::accent);
  }
  if (state.slice && state.in_hand == Tool::slice) {
    const SliceFrame frame = subject.frame_of(*state.slice);
    for (const double side : {-1, 1}) {
      for (const auto& [out, along] :
           {std::pair(frame.across, frame.up), {frame.up, frame.across}}) {
        const glm::dvec3 middle = frame.centre + out * side;
        pen.wire(middle - along, middle + along);
      }
    }
    const auto [start, end] = rail_of(frame, state.slice->depth);
    pen.line(start, end, 0.14, Ink::accent);
  }
  for (const Handle handle : all_handles) {
    const std::optional<glm::dvec3> place = place_of(handle, subject, state, sight.eye);
    if (!place) {
      continue;
    }
    const Ink ink = handle == lit ? Ink::pale : Ink::accent;
    if (handle <= Handle::tape_end) {
      pen.ring(*place, 0.55, ink);  // a ring leaves the spot itself to be seen
      pen.bead(*place, 0.05, Ink::pale);
      continue;
    }
    pen.bead(*place, 0.48, ink);
    if (handle == Handle::lamp) {
      pen.rays(*place, ink);
    } else if (handle == Handle::slice_facing) {
      pen.ring(*place, 0.9, ink);
    }
    if (handle == Handle::lamp || (handle == Handle::slice_facing && handle == lit)) {
      constexpr double ticks = 24;
      for (int tick = 0; tick < ticks; ++tick) {
        pen.line(dial.point_at(tick / ticks, 0.98), dial.point_at(tick / ticks, 1.03), 0.14,
                 Ink::accent);
      }
    }
  }
}

glm::mat4 facing_eye(const StudySight& sight, const glm::dvec3& point, int layer) {
  const glm::dvec3 place = lifted(sight, point, layer);
  const Bearing to_eye = bearing_of(sight.eye - point);
  const double em = sight.em_at(place);
  return glm::dmat4({direction_of({to_eye.x + 90, 0}) * em, 0},
                    {direction_of(to_eye + Bearing(0, 90)) * em, 0}, {direction_of(to_eye) * em, 0},
                    {place, 1});
}

glm::mat4 label_sheet(const StudySubject& subject, const StudyState& state, const StudySight& sight,
                      glm::dvec2 size) {
  const glm::dvec3 start = subject.point_at(state.tape.front());
  const glm::dvec3 end = subject.point_at(state.tape.back());
  const glm::dmat4 sheet = facing_eye(sight, (start + end) / 2.0);
  const glm::dvec2 along = glm::inverse(sheet) * glm::dvec4(end - start, 0);
  glm::dvec2 aside =
      glm::length(along) > 1e-9 ? glm::normalize(glm::dvec2(-along.y, along.x)) : glm::dvec2(0, 1);
  // Above a level tape, and off the piece beside an upright one, unless the piece fills the width.
  const bool is_wide = subject.box.size().x > 1.2F * subject.box.size().y;
  const double inward = (glm::inverse(sheet) * glm::dvec4(subject.box.centre(), 1)).x;
  aside *=
      (std::abs(aside.y) > 0.5 ? aside.y : aside.x * (is_wide ? inward : -inward)) < 0 ? -1 : 1;
  const glm::dvec2 offset = aside * (glm::dot(glm::abs(aside), size) / 2 + 0.9);
  return facing_eye(sight, sheet * glm::dvec4(offset, 0, 1), 4);
}

}  // namespace vitrine::exhibits
