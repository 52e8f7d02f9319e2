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

}  // namespace

/// Widths and radii are in ems.
class MarkMaker::Pen {
 public:
  Pen(const MarkMaker& stock, const StudySight& sight, std::vector<render::Part>& parts)
      : stock_(stock), sight_(sight), parts_(parts) {}

  void line(const glm::dvec3& from, const glm::dvec3& to, double width, Ink ink,
            bool foremost = true) const {
    strip(from, to, width + 2 * dark_edge, 0, material(Ink::dark, foremost));
    strip(from, to, width, 1, material(ink, foremost));
  }

  void circle(const glm::dvec3& centre, double radius, double width, Ink ink, int steps) const {
    for (int step = 0; step < steps; ++step) {
      line(beside(centre, radius, 1.0 * step / steps),
           beside(centre, radius, (step + 1.03) / steps), width, ink);
    }
  }

  void bead(const glm::dvec3& centre, double radius, Ink ink) const {
    disc(centre, radius + 1.5 * dark_edge, Ink::dark, 2);
    disc(centre, radius, ink, 3);
  }

  /// Short lines that point away from the centre.
  void rays(const glm::dvec3& centre, glm::dvec2 radii, int count, Ink ink) const {
    for (int ray = 0; ray < count; ++ray) {
      const double turns = 1.0 * ray / count;
      line(beside(centre, radii.x, turns), beside(centre, radii.y, turns), 0.1, ink);
    }
  }

 private:
  const std::shared_ptr<const render::Material>& material(Ink ink, bool foremost) const {
    return (foremost ? stock_.foremost_inks_ : stock_.inks_).at(static_cast<std::size_t>(ink));
  }

  glm::dvec3 beside(const glm::dvec3& centre, double radius, double turns) const {
    const double angle = 2 * std::numbers::pi * turns;
    return facing_eye(sight_, centre) *
           glm::vec4(radius * std::cos(angle), radius * std::sin(angle), 0, 1);
  }

  void disc(const glm::dvec3& centre, double radius, Ink ink, int layer) const {
    parts_.push_back(
        {stock_.disc_, material(ink, true),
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
      disc_(render::share(render::rounded_rectangle_mesh({2, 2}, 1))) {
  for (std::size_t ink = 0; ink < inks_.size(); ++ink) {
    inks_.at(ink) = render::share(material_of(static_cast<Ink>(ink)));
    foremost_inks_.at(ink) = render::share(material_of(static_cast<Ink>(ink), true));
  }
}

void MarkMaker::draw(const StudySubject& subject, const StudyState& state, const StudySight& sight,
                     std::optional<Handle> lit, std::vector<render::Part>& parts) const {
  const Pen pen(*this, sight, parts);
  const Dial dial(subject, sight.eye);
  if (state.tape.size() == 2) {
    pen.line(subject.point_at(state.tape[0]), subject.point_at(state.tape[1]), 0.1, Ink::pale);
  }
  if (state.slice && state.in_hand == Tool::slice) {
    const SliceFrame frame = subject.frame_of(*state.slice);
    for (const double side : {-1, 1}) {
      for (const auto& [out, along] :
           {std::pair(frame.across, frame.up), {frame.up, frame.across}}) {
        const glm::dvec3 middle = frame.centre + out * side;
        pen.line(middle - along, middle + along, 0.06, Ink::pale, false);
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
      pen.circle(*place, 0.55, 0.13, ink, 20);  // a ring leaves the spot itself to be seen
      pen.bead(*place, 0.05, Ink::pale);
      continue;
    }
    pen.bead(*place, 0.48, ink);
    if (handle != Handle::slice_depth) {
      pen.rays(*place, {0.72, 1.1}, handle == Handle::lamp ? 8 : 4, ink);
    }
    if (handle == Handle::lamp || (handle == Handle::slice_facing && handle == lit)) {
      const double rim = dial.radius() / sight.em_at(dial.centre());
      pen.rays(dial.centre(), {rim - 0.12, rim + 0.12}, 36, Ink::pale);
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
  // Above a level tape, and on the piece's side of an upright one, where it is sure to be in view.
  const double inward = (glm::inverse(sheet) * glm::dvec4(subject.box.centre(), 1)).x;
  aside *= (std::abs(aside.y) > 0.5 ? aside.y : aside.x * inward) < 0 ? -1 : 1;
  const glm::dvec2 offset = aside * (glm::dot(glm::abs(aside), size) / 2 + 0.9);
  return facing_eye(sight, sheet * glm::dvec4(offset, 0, 1), 4);
}

}  // namespace vitrine::exhibits
