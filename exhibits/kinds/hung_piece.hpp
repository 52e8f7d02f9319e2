#pragma once

#include "exhibits/exhibition/kind.hpp"
#include "exhibits/stage/picture_frame.hpp"

namespace vitrine::exhibits {

/// Reads the keys that all hung pieces have.
void read_hanging(const config::Table& table, Basics& basics);

/// Where a flat piece, its frame, its label and its viewer go, in the frame of its Space. It is a
/// value that is quick to make.
class HungPiece {
 public:
  /// `size` is of the piece without its frame. `controls` is the width and height of a row that the
  /// exhibit puts under the frame, if it does. `basics` must outlive it.
  HungPiece(const Basics& basics, const glm::vec2& size, Surround surround,
            const glm::vec2& controls = {0, 0});

  Space space() const;
  glm::vec2 size() const { return size_; }
  /// The piece alone, which has no depth.
  render::Box piece() const;
  /// The room for the row of controls, on the wall.
  render::Box controls() const;

  /// Spawns the frame and the label, and tells the site what to keep in view. Returns an empty node
  /// at the middle of the piece, facing +Z, which does not glow under a hover.
  NodeId spawn(Site& site) const;
  /// For `Blueprint::prepare`: while the result is held, `spawn` shows the label at once.
  std::shared_ptr<const Card> prepare(Store& store, const Typesetter& typesetter) const;
  void check(const Typesetter& typesetter, config::Diagnostics& diagnostics) const;

 private:
  render::Box outer() const;
  /// Of the label's left edge, and its top.
  glm::vec2 label_corner() const;

  const Basics& basics_;
  glm::vec2 size_;
  glm::vec2 controls_;
  PictureFrame frame_;
  CardStyle label_;
  float centre_height_;
};

}  // namespace vitrine::exhibits
