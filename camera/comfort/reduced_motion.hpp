#pragma once

#include "config/settings.hpp"

namespace vitrine::camera {

/// How long a glide takes: no time at all for a visitor who asks for reduced motion.
inline double glide_seconds(const config::Settings& settings) {
  using config::Setting;
  return settings.on(Setting::cl_reduced_motion) ? 0 : settings[Setting::cl_glide_time];
}

/// How far the eye dips with each stride, in metres.
inline double bob_depth(const config::Settings& settings) {
  using config::Setting;
  return settings.on(Setting::cl_reduced_motion) ? 0 : settings[Setting::cl_bob];
}

}  // namespace vitrine::camera
