#pragma once

#include <limits>

#include "camera/viewpoint.hpp"
#include "config/settings.hpp"
#include "render/box.hpp"
#include "render/view.hpp"

// How a screen's lens fits the piece in focus to the view. A body cannot come near enough to a coin
// for it to fill the view, nor stand aside for the reader without seeing a picture askew.
namespace vitrine::shell {

/// A part of a screen, in heights of the view from its middle, with +Y up. It starts empty.
struct ViewRect {
  glm::vec2 min{std::numeric_limits<float>::infinity()};
  glm::vec2 max{-std::numeric_limits<float>::infinity()};

  static ViewRect whole(float aspect) { return {{-aspect / 2, -0.5F}, {aspect / 2, 0.5F}}; }
  glm::vec2 size() const { return max - min; }
  glm::vec2 centre() const { return (min + max) / 2.0F; }
  bool overlaps(const ViewRect& other) const {
    return glm::all(glm::lessThan(min, other.max)) && glm::all(glm::lessThan(other.min, max));
  }
};

/// Round all of a box that is not behind the eye.
ViewRect rect_in_view(const render::View& view, const render::Box& box,
                      const glm::mat4& world_from_box);

struct Framing {
  double magnification = 1;  // below 1 it widens the view
  glm::vec2 shift{0};        // where the gaze lies, as in a ViewRect
  double levelling = 0;      // the pitch that is taken back, so that a picture's sides are upright

  /// Moves on by `share` of the way, and gets there in the end.
  void approach(const Framing& wanted, double share);
};

/// The boxes are in the exhibit's frame, each within the next.
struct PieceToFrame {
  glm::mat4 world_from_exhibit{1};
  render::Box piece;
  render::Box with_controls;
  render::Box with_frame;
  camera::Viewpoint viewpoint;
  bool is_flat = false;
  /// It is composed for the whole view, as a lesson is with its panels.
  bool fills_view = false;
  bool centred = false;  // in the free part, and not just kept within it
};

/// What other things leave to the piece.
struct FreeView {
  glm::ivec2 size{1};  // of the picture
  ViewRect without_reader;
  ViewRect beside_reader;
};

/// From the viewpoint, the piece fills over half the height or the width, within the free part. The
/// lens lets go as the eye draws back or looks away.
Framing framing_for(const PieceToFrame& subject, const camera::Pose& eye, bool gliding,
                    const FreeView& free, const config::Settings& settings);

}  // namespace vitrine::shell
