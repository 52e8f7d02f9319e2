#pragma once

#include <functional>
#include <string>

#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

/// The values that a drag can give.
struct SliderScale {
  double min = 0;
  double max = 1;
  double step = 0;    // values are its multiples; 0 chooses a round one
  double detent = 0;  // the knob rests at its multiples; 0 chooses a round one, and -1 none

  bool operator==(const SliderScale&) const = default;

  /// The value for a knob that is held at `fraction` of the way along the track.
  double value_at(double fraction) const;
  std::vector<double> detents() const;
  /// `step`, or else the round one.
  double chosen_step() const;
};

/// A name, a track with a knob, and the value, in one row.
class Slider : public Widget {
 public:
  /// `unit` follows the value that is shown.
  Slider(const WidgetSite& site, const RichText& label, const SliderScale& scale, float width,
         std::string unit = {});
  /// With no name, and a value that is put in `words`, which are longest at the end of the scale.
  Slider(const WidgetSite& site, const SliderScale& scale, float width,
         std::function<std::string(double)> words);

  using Widget::gripped;

  /// Takes any event, and gives the new value if that moved the knob. A press beside the knob
  /// brings it there.
  std::optional<double> dragged(const pointers::PointerEvent& event);

  const SliderScale& scale() const { return scale_; }
  double value() const { return value_; }
  /// Shows any value as it is, between steps too.
  void set_value(double value);

  /// Where, in the world, the knob is at a value.
  glm::vec3 knob_position(double value) const;

 private:
  void draw_track();
  float x_of(double value) const;
  std::optional<float> x_under(const pointers::Ray& ray) const;
  void draw_value() const;

  SliderScale scale_;
  std::function<std::string(double)> words_;
  float width_;
  float track_left_;
  float track_right_;
  std::vector<render::Part> fixed_parts_;
  double value_;
  float grip_offset_ = 0;
};

}  // namespace vitrine::exhibits
