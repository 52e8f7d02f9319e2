#pragma once

#include "exhibits/scene/site.hpp"
#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

/// For a visitor who has asked for larger text. A room is hung for placards of the usual size, so
/// that of the piece in focus gives way to this one, which floats at the right of the view.
class LargePlacard {
 public:
  LargePlacard(SceneTree& tree, const Typesetter& typesetter);

  /// Shows nothing for an exhibit without a placard, or a scale of 1 or less.
  void show(const Site& site, const Caption& caption, float scale);
  void hide();

 private:
  SceneTree& tree_;
  const Typesetter& typesetter_;
  NodeId node_;
  NodeId replaced_;
  float scale_ = 1;
};

}  // namespace vitrine::exhibits
