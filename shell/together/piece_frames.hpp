#pragma once

#include "exhibits/venue/venue.hpp"
#include "shell/room/figure.hpp"

// Where pieces are. Each screen turns a piece, or fits a plain figure, in its own way. So visitors
// share a point as it would lie in the world with the piece at rest, where the layout has put it.
namespace vitrine::shell {

struct PieceFrame {
  glm::dmat4 shown_from_rest{1};
  render::Box box;  // about the piece
  glm::dmat4 world_from_box{1};

  glm::dvec3 as_shown(const glm::dvec3& at_rest) const {
    return shown_from_rest * glm::dvec4(at_rest, 1);
  }
  /// At rest. Nothing for a point that is not on the piece, but on a label or a panel.
  std::optional<glm::dvec3> on_piece(const glm::dvec3& shown) const;
};

/// Nothing if the present scene does not show that exhibit.
std::optional<PieceFrame> frame_of(exhibits::Venue& venue, std::string_view exhibit);

/// Where the ray of a hit is seen to land. That may be sooner, as pointers pass through a plot's
/// objects.
glm::dvec3 seen_point(exhibits::Venue& venue, std::string_view exhibit, const pointers::Ray& ray,
                      const pointers::Hit& hit);

/// What no figure may hide: the piece in focus, or else the one that is looked at most directly.
std::optional<room::Piece> piece_in_view(exhibits::Venue& venue, const camera::Pose& eye);

}  // namespace vitrine::shell
