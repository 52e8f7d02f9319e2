#pragma once

#include <vector>

#include "exhibits/text/passage.hpp"

namespace vitrine::shell {

/// A column of passages, of any length, that is seen through a window. Only what is in the window
/// is drawn. Lengths are in the unit of the style.
class ScrollingText {
 public:
  ScrollingText(const exhibits::Typesetter& typesetter, const exhibits::CardStyle& style);

  const exhibits::CardStyle& style() const { return style_; }

  /// `gap` is in ems, and takes the place of the first passage's own.
  void add(std::vector<exhibits::Passage> passages, float gap);
  /// A line across the column.
  void add_rule();

  float height() const { return height_; }
  /// With a line for each passage.
  std::string words() const;

  /// What lies from `top` down to `top + window`, to the right of the origin and below it.
  std::vector<render::Part> window_on(float top, float window);

 private:
  struct Placed {
    exhibits::Passage passage;
    float top = 0;
    float height = 0;
    std::vector<render::Part> parts;  // while it is in the window
  };

  exhibits::PassageSetter setter_;
  exhibits::CardStyle style_;
  std::vector<Placed> placed_;
  std::vector<float> rules_;
  float height_ = 0;
};

}  // namespace vitrine::shell
