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
  sv_step_height,
  sv_run_speed,
  sv_momentum,
  sv_ground_acceleration,
  sv_friction,
  sv_air_control,
  sv_top_speed,
  sv_max_air_speed,
  sv_gravity,
  sv_jump_height,
  sv_autohop,
  sv_crouch,
  sv_slide,
  sv_wall_jump,
  sv_ledge_grab,
  cl_fov,
  cl_fov_across,
  cl_near,
  cl_far,
  cl_glide_time,
  cl_classic_keys,  // A and D turn, and Q and E strafe
  cl_sensitivity,   // degrees for each count of the mouse
  cl_invert_look,
  cl_stick_dead_zone,
  cl_zoom,
  cl_bob,
  cl_reduced_motion,
  cl_text_size,
  cl_hints,
  cl_volume,
  vr_travel,
  vr_stick,
  vr_turn,
  vr_snap_turn,
  vr_turn_speed,
  vr_seated,
  vr_dead_zone,
  vr_vignette,
  vr_haptics,
  vr_dwell_time,
  r_quality,
  r_vsync,
  r_lod,
  r_keep_pace,
  r_memory_budget,
  r_cache_size,
  r_stats,
  kiosk_idle,
  r_gpu,
  r_least_scale,  // new settings go last, so that the others keep their values
};
inline constexpr std::size_t setting_count = static_cast<std::size_t>(Setting::r_least_scale) + 1;

/// A set of defaults for the settings.
enum class Profile { museum, classic, arena };

/// A choice's value is the place of its word in the list, counted from 0.
enum class SettingType { number, integer, on_off, choice };

/// The words of `vr_travel`, `vr_stick` and `vr_turn`.
enum class VrTravel { glide, blink };
enum class VrStick { walk, teleport };
enum class VrTurn { snap, smooth };

struct SettingInfo {
  Setting setting;
  std::string_view name;
  SettingType type;
  std::string_view unit;
  Bounds bounds;
  double museum;  // the default in each profile
  double classic;
  double arena;
  std::string_view purpose;
  std::span<const std::string_view> choices{};
};

/// In the order of the enumeration.
std::span<const SettingInfo> all_settings();
const SettingInfo& describe(Setting setting);

/// Whatever the letter case and inner underscores: `sv_movementSpeed` is `sv_movement_speed`.
std::optional<Setting> find_setting(std::string_view name);

/// A value as a person would type it: "on", "1.7", "blink".
std::string format_setting(Setting setting, double value);
/// As `format_setting`, with every digit that reading it back needs.
std::string format_setting_exactly(Setting setting, double value);
/// "on or off", "glide or blink", "from 0.5 to 3".
std::string allowed_values(Setting setting);

}  // namespace vitrine::config
