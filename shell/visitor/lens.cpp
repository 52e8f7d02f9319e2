#include "shell/visitor/lens.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::shell {

using config::Setting;

void Lens::advance(const Input& input, bool moving) {
  constexpr double zoom_seconds = 0.25;
  const bool zooming = input.mouse.right || input.intent.held.has(Action::zoom);
  const double step = settings_.on(Setting::cl_reduced_motion) ? 1 : input.seconds / zoom_seconds;
  if (input.seconds > 0) {
    zoom_ = std::clamp(zoom_ + (zooming ? step : -step), 0., 1.);
  }
  if (moving) {
    magnification_ = std::max(1.0, magnification_ * std::pow(0.3, step));
  }
}

void Lens::pinch(double spread) {
  constexpr double greatest = 12;
  magnification_ = std::clamp(magnification_ * spread, 1.0, greatest);
}

double Lens::narrowing() const {
  return magnification_ * std::pow(settings_[Setting::cl_zoom], glm::smoothstep(0., 1., zoom_));
}

double Lens::fov(glm::ivec2 size, bool of_figure) const {
  const double magnification = narrowing() * (of_figure ? 3 : framing_.magnification);
  const bool chosen = settings_.given(Setting::cl_fov, config::SettingLayer::visitor) ||
                      settings_.given(Setting::cl_fov, config::SettingLayer::console);
  const double across = chosen ? 0 : settings_.radians(Setting::cl_fov_across);
  const double up = std::max(std::tan(settings_.radians(Setting::cl_fov) / 2),
                             std::tan(across / 2) * size.y / std::max(size.x, 1));
  return 2 * std::atan(up / magnification);
}

camera::LensShift Lens::shift(glm::ivec2 size) const {
  const glm::dvec2 gaze(0, -std::tan(framing_.levelling));
  return {gaze - glm::dvec2(framing_.shift) * 2.0 * std::tan(fov(size) / 2), framing_.levelling};
}

render::View Lens::view(const camera::Pose& eye, glm::ivec2 size, bool of_figure) const {
  const auto up = static_cast<float>(std::tan(fov(size, of_figure) / 2));
  const float right = up * static_cast<float>(size.x) / static_cast<float>(size.y);
  const camera::LensShift shifted = shift(size);
  const glm::vec2 centre = shifted.centre;
  return {camera::world_from_eye(shifted.axis_of(eye)),
          centre.x - right,
          centre.x + right,
          centre.y - up,
          centre.y + up,
          static_cast<float>(settings_[Setting::cl_near]),
          static_cast<float>(settings_[Setting::cl_far])};
}

}  // namespace vitrine::shell
