#pragma once

#include "camera/lens_shift.hpp"
#include "config/settings.hpp"
#include "render/view.hpp"
#include "shell/input/input.hpp"
#include "shell/visitor/framing.hpp"

namespace vitrine::shell {

/// How much of the world a screen shows: the settings' field of view, fitted to the piece in focus,
/// and narrowed by a zoom or a pinch.
class Lens {
 public:
  /// `settings` must outlive it.
  explicit Lens(const config::Settings& settings) : settings_(settings) {}

  /// Follows the zoom's key or button. A pinch wears off while the eye is `moving`.
  void advance(const Input& input, bool moving);
  void pinch(double spread);
  void unpinch() { magnification_ = 1; }
  double magnification() const { return magnification_; }
  void frame(const Framing& framing) { framing_ = framing; }
  const Framing& framing() const { return framing_; }

  /// By which a zoom and a pinch together narrow the view.
  double narrowing() const;
  /// Vertical, in radians, for a picture of `size`. A figure is seen through a longer lens, so that
  /// its parallel lines look nearly so.
  double fov(glm::ivec2 size, bool of_figure = false) const;
  camera::LensShift shift(glm::ivec2 size) const;
  render::View view(const camera::Pose& eye, glm::ivec2 size, bool of_figure = false) const;

 private:
  const config::Settings& settings_;
  Framing framing_;
  double magnification_ = 1;  // by a pinch
  double zoom_ = 0;           // from 0 to 1
};

}  // namespace vitrine::shell
