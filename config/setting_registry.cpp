#include "config/setting_registry.hpp"

#include <array>
#include <numbers>

#include <fmt/core.h>

#include "config/names.hpp"

namespace vitrine::config {
namespace {

constexpr double key_turn_degrees = 1.8 * 180 / std::numbers::pi;

constexpr std::array<SettingInfo, setting_count> make_registry() {
  using enum Setting;
  using enum SettingType;
  // clang-format off
  return {{
      {sv_eye_height, "sv_eye_height", number, "m", {0.3, 3}, 1.7, 1.7,
       "Height of the eye on a screen. A headset uses the wearer's own."},
      {sv_radius, "sv_radius", number, "m", {0.05, 2}, 0.45, 0.45,
       "Radius of the visitor's body."},
      {sv_collide, "sv_collide", on_off, "", {0, 1}, 1, 1,
       "Whether walls and furniture stop the visitor. The floor's edge always does."},
      {sv_movement_speed, "sv_movement_speed", number, "m/s", {0, 50}, 2.2, 3,
       "Walking speed."},
      {sv_acceleration_time, "sv_acceleration_time", number, "s", {0, 5}, 0.15, 0,
       "Time to reach walking speed, and to stop."},
      {sv_even_diagonal, "sv_even_diagonal", on_off, "", {0, 1}, 1, 0,
       "Whether walking diagonally is no faster than walking straight."},
      {sv_turn_speed, "sv_turn_speed", number, "degrees/s", {0, 720},
       key_turn_degrees, key_turn_degrees,
       "Speed of turning by key."},
      {sv_soft_margin, "sv_soft_margin", number, "m", {0, 10}, 0.75, 0,
       "Distance over which the visitor slows before the floor's edge; 0 is a hard stop."},
      {cl_fov, "cl_fov", number, "degrees", {10, 140}, 63, 63,
       "Vertical field of view on a screen."},
      {cl_near, "cl_near", number, "m", {0.001, 1}, 0.1, 0.1,
       "Nothing nearer is drawn."},
      {cl_far, "cl_far", number, "m", {2, 100000}, 200, 200,
       "Nothing further is drawn."},
      {cl_glide_time, "cl_glide_time", number, "s", {0, 30}, 0.7, 0.7,
       "Duration of a glide, whatever its length."},
      {cl_classic_keys, "cl_classic_keys", on_off, "", {0, 1}, 0, 1,
       "Whether A and D turn, while Q and E step sideways."},
      {cl_sensitivity, "cl_sensitivity", number, "degrees/count", {0.001, 10}, 0.12, 0.12,
       "How far the mouse turns the view."},
      {cl_zoom, "cl_zoom", number, "times", {1, 20}, 3, 3,
       "Magnification while the right mouse button is held."},
      {cl_hints, "cl_hints", on_off, "", {0, 1}, 1, 1,
       "Whether hints about the controls are shown."},
      {cl_volume, "cl_volume", number, "", {0, 1}, 1, 1,
       "Loudness of all sound."},
      {vr_snap_turn, "vr_snap_turn", number, "degrees", {0, 180}, 30, 30,
       "Turn for each flick of the stick; 0 switches it off."},
      {vr_dead_zone, "vr_dead_zone", number, "", {0, 0.9}, 0.2, 0.2,
       "Share of a stick's travel that is ignored as drift."},
      {vr_vignette, "vr_vignette", number, "", {0, 1}, 0.7, 0.7,
       "How much the edge of the view darkens while the visitor is moved."},
      {r_quality, "r_quality", integer, "", {0, 2}, 1, 1,
       "Picture quality: 0 is the fastest and 2 the finest."},
      {r_vsync, "r_vsync", on_off, "", {0, 1}, 1, 1,
       "Whether a window waits for the monitor's refresh."},
  }};
  // clang-format on
}

constexpr std::array<SettingInfo, setting_count> registry = make_registry();

std::string folded_name(std::string_view name) {
  std::string folded = lower_case(name);
  if (!folded.starts_with('_') && !folded.ends_with('_')) {
    std::erase(folded, '_');
  }
  return folded;
}

}  // namespace

std::span<const SettingInfo> all_settings() {
  return registry;
}

const SettingInfo& describe(Setting setting) {
  return registry[static_cast<std::size_t>(setting)];
}

std::optional<Setting> find_setting(std::string_view name) {
  const std::string wanted = folded_name(trimmed(name));
  for (const SettingInfo& info : registry) {
    if (folded_name(info.name) == wanted) {
      return info.setting;
    }
  }
  return std::nullopt;
}

std::string format_setting(Setting setting, double value) {
  if (describe(setting).type == SettingType::on_off) {
    return value != 0 ? "on" : "off";
  }
  return fmt::format("{:.7g}", value);
}

std::string allowed_values(Setting setting) {
  const SettingInfo& info = describe(setting);
  if (info.type == SettingType::on_off) {
    return "on or off";
  }
  return (info.type == SettingType::integer ? "a whole number " : "") + to_string(info.bounds);
}

}  // namespace vitrine::config
