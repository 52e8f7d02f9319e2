#pragma once

#include <vector>

#include "render/draw_list.hpp"
#include "render/view.hpp"

namespace vitrine::render {

/// A list's vignette and fade, as black shells about the head. They are drawn at an infinite
/// distance, so that the eyes have nothing near to converge on.
class Veil {
 public:
  Veil();

  /// The draws that darken `view` as `list` asks; usually none. For a list that is seen from two
  /// eyes, they serve both.
  std::vector<Draw> draws(const DrawList& list, const View& view) const;
  /// The same, into a vector that is kept from frame to frame.
  void draws(const DrawList& list, const View& view, std::vector<Draw>& shells) const;

 private:
  Part vignette_;
  Part fade_;
};

}  // namespace vitrine::render
