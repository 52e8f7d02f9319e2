#pragma once

#include "exhibits/venue/venue.hpp"
#include "shell/room/figure.hpp"

// Where pieces are. A plain figure stands elsewhere on every screen, so the points that visitors
// share are given in an exhibit's own frame.
namespace vitrine::shell {

struct PieceFrame {
  glm::dmat4 world_from_own{1};
  render::Box piece;  // in its own frame

  glm::dvec3 in_world(const glm::dvec3& own) const { return world_from_own * glm::dvec4(own, 1); }
  /// Nothing for a point of the world that is not on the piece, but on a label or a panel.
  std::optional<glm::dvec3> on_piece(const glm::dvec3& point) const;
};

/// Nothing if the present scene does not show that exhibit.
std::optional<PieceFrame> frame_of(exhibits::Venue& venue, std::string_view exhibit);

/// What no figure may hide: the piece in focus, or else the one that is looked at most directly.
std::optional<room::Piece> piece_in_view(exhibits::Venue& venue, const camera::Pose& eye);

}  // namespace vitrine::shell
