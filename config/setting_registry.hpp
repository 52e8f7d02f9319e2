#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "config/numbers.hpp"

namespace vitrine::config {

enum class Setting : std::size_t {
  sv_eye_height,
  sv_radius,
  sv_collide,
  sv_movement_speed,
  sv_acceleration_time,
  sv_even_diagonal,
  sv_turn_speed,
  sv_soft_margin,
  cl_fov,
  cl_near,
  cl_far,
  cl_glide_time,
  cl_classic_keys,  // A and D turn, and Q and E strafe
  cl_sensitivity,   // degrees for each count of the mouse
  cl_zoom,
  cl_hints,
  cl_volume,
  vr_snap_turn,
  vr_dead_zone,
  vr_vignette,
  r_quality,
  r_vsync,
};
inline constexpr std::size_t setting_count = static_cast<std::size_t>(Setting::r_vsync) + 1;

/// A set of defaults for the settings.
enum class Profile { museum, classic };

enum class SettingType { number, integer, on_off };

struct SettingInfo {
  Setting setting;
  std::string_view name;
  SettingType type;
  std::string_view unit;
  Bounds bounds;
  double museum;  // the default in each profile
  double classic;
  std::string_view purpose;
};

/// In the order of the enumeration.
std::span<const SettingInfo> all_settings();
const SettingInfo& describe(Setting setting);

/// Whatever the letter case and inner underscores: `sv_movementSpeed` is `sv_movement_speed`.
std::optional<Setting> find_setting(std::string_view name);

/// A value as a person would type it: "on", "1.7".
std::string format_setting(Setting setting, double value);
/// "on or off", "from 0.5 to 3".
std::string allowed_values(Setting setting);

}  // namespace vitrine::config
