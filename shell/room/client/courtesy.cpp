#include "shell/room/client/courtesy.hpp"

#include <algorithm>
#include <cmath>

#include "shell/room/protocol/body.hpp"

namespace vitrine::room {
namespace {

constexpr double figure_radius = 0.3;
constexpr double name_above_head = 0.35;

double angular_radius(double radius, double distance) {
  return std::asin(std::min(radius / std::max(distance, 1e-9), 1.0));
}

// From 0, where a ball about `point` covers some of the piece, to 1 where it is well clear.
double clearance(const glm::dvec3& point, const glm::dvec3& eye, const Piece& piece) {
  constexpr double margin = glm::radians(5.0);
  const double to_point = glm::distance(eye, point);
  const double to_piece = glm::distance(eye, piece.centre);
  const double cosine =
      glm::dot(point - eye, piece.centre - eye) / std::max(to_point * to_piece, 1e-9);
  const double apart = std::acos(std::clamp(cosine, -1.0, 1.0)) -
                       angular_radius(figure_radius, to_point) -
                       angular_radius(piece.radius, to_piece);
  const double behind = to_point - std::hypot(to_piece, piece.radius);
  return std::max(glm::smoothstep(0.0, margin, apart), glm::smoothstep(0.0, 0.5, behind));
}

double opacity_of(const Figure& figure, const glm::dvec3& eye, std::span<const Piece> pieces) {
  constexpr int balls = 5;
  constexpr double faintest_presenter = 0.2;
  const glm::dvec3 head = figure.posture.head.position;
  const double top = head.y + name_above_head;
  const double bottom =
      figure.posture.stance == Stance::orbit ? head.y - figure_radius : figure.posture.floor;
  double clear = 1;
  double nearest = glm::distance(head, eye);
  for (int ball = 0; ball < balls; ++ball) {
    const glm::dvec3 point(head.x, glm::mix(bottom, top, ball / (balls - 1.0)), head.z);
    nearest = std::min(nearest, glm::distance(point, eye));
    for (const Piece& piece : pieces) {
      clear = std::min(clear, clearance(point, eye, piece));
    }
  }
  return std::max(clear, figure.presenter ? faintest_presenter : 0) *
         glm::smoothstep(0.7, 1.4, nearest);
}

}  // namespace

Posture seated(Posture posture, std::size_t seat) {
  constexpr double first_row = 2;
  constexpr double spacing = 0.9;
  constexpr double half_arc = glm::radians(80.0);
  double radius = first_row;
  const auto seats_in_row = [&] {
    return static_cast<std::size_t>(half_arc * radius / spacing) * 2;
  };
  for (; seat >= seats_in_row(); radius += spacing) {
    seat -= seats_in_row();
  }
  // A row fills from the middle, to each side in turn.
  const std::size_t outward = seat / 2;
  const double angle =
      (static_cast<double>(outward) + 0.5) * spacing / radius * (seat % 2 == 0 ? 1 : -1);
  posture.head.position -=
      camera::at_height(camera::ahead_of(posture.head.yaw + angle) * radius, 0);
  posture.head.yaw = camera::wrap_angle(posture.head.yaw + angle / 2);
  return posture;
}

bool is_seat_free(const Ground& ground, const Posture& actual, const Posture& in_seat) {
  const glm::dvec2 spot = camera::on_floor(in_seat.head.position);
  return actual.stance == Stance::orbit ||
         (ground.area.is_clear(spot, figure_radius) &&
          !is_walled_off(ground, camera::on_floor(actual.head.position), spot));
}

void fade_figures(std::vector<Figure>& figures, const camera::Pose& eye,
                  std::span<const Piece> pieces) {
  constexpr int most_names = 12;
  int names = 0;
  for (Figure& figure : figures) {
    figure.opacity = opacity_of(figure, eye.position, pieces);
    const glm::dvec3 way = figure.posture.head.position - eye.position;
    const bool named = figure.opacity > 0 && glm::dot(way, camera::look_direction(eye)) > 0 &&
                       names++ < most_names;
    const double legible = figure.presenter ? 1 : 1 - glm::smoothstep(10.0, 14.0, glm::length(way));
    figure.name_opacity = named ? figure.opacity * legible : 0;
  }
  std::erase_if(
      figures, [](const Figure& figure) { return figure.opacity == 0 && !figure.posture.pointer; });
}

}  // namespace vitrine::room
