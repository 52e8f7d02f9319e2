#include "config/setting_registry.hpp"

#include <array>
#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"

namespace vitrine::config {
namespace {

constexpr double key_turn_degrees = 1.8 * 180 / std::numbers::pi;

constexpr std::array<std::string_view, 2> travel_words{"glide", "blink"};
constexpr std::array<std::string_view, 2> stick_words{"walk", "teleport"};
constexpr std::array<std::string_view, 2> turn_words{"snap", "smooth"};

// NOLINTNEXTLINE(readability-function-size): it is one table, with no logic
constexpr std::array<SettingInfo, setting_count> make_registry() {
  using enum Setting;
  using enum SettingType;
  // clang-format off
  return {{
      {sv_eye_height, "sv_eye_height", number, "m", {0.3, 3}, 1.7, 1.7, 1.5,
       "Height of the eye on a screen. A headset uses the wearer's own."},
      {sv_radius, "sv_radius", number, "m", {0.05, 2}, 0.45, 0.45, 0.5,
       "Radius of the visitor's body."},
      {sv_collide, "sv_collide", on_off, "", {0, 1}, 1, 1, 1,
       "Whether walls and furniture stop the visitor. The floor's edge always does."},
      {sv_movement_speed, "sv_movement_speed", number, "m/s", {0, 50}, 2.2, 3, 8.75,
       "Walking speed."},
      {sv_acceleration_time, "sv_acceleration_time", number, "s", {0, 5}, 0.15, 0, 0.15,
       "Time to reach walking speed, and to stop."},
      {sv_even_diagonal, "sv_even_diagonal", on_off, "", {0, 1}, 1, 0, 1,
       "Whether walking diagonally is no faster than walking straight."},
      {sv_turn_speed, "sv_turn_speed", number, "degrees/s", {0, 720},
       key_turn_degrees, key_turn_degrees, key_turn_degrees,
       "Speed of turning by key."},
      {sv_soft_margin, "sv_soft_margin", number, "m", {0, 10}, 0.75, 0, 0.75,
       "Distance over which the visitor slows before the floor's edge; 0 is a hard stop."},
      {sv_step_height, "sv_step_height", number, "m", {0, 1}, 0.3, 0.3, 0.3,
       "Anything this low is climbed by walking into it."},
      {sv_run_speed, "sv_run_speed", number, "m/s", {0, 50}, 0, 0, 12.5,
       "Forward speed while running; 0 switches running off."},
      {sv_momentum, "sv_momentum", on_off, "", {0, 1}, 0, 0, 1,
       "Whether acceleration and friction set the speed, in place of sv_acceleration_time."},
      {sv_ground_acceleration, "sv_ground_acceleration", number, "1/s", {0, 100}, 10, 10, 10,
       "With momentum, the speed gained in a second, as a multiple of the speed asked for."},
      {sv_friction, "sv_friction", number, "1/s", {0, 60}, 6, 6, 6,
       "With momentum, the rate at which the ground takes speed away."},
      {sv_air_control, "sv_air_control", number, "", {0, 1}, 0.2, 0.2, 0.2,
       "With momentum, the share of the ground's acceleration that is left in the air."},
      {sv_top_speed, "sv_top_speed", number, "m/s", {0, 100}, 25, 25, 25,
       "With momentum, the greatest speed on the ground; 0 is no limit."},
      {sv_max_air_speed, "sv_max_air_speed", number, "m/s", {0, 100}, 25, 25, 25,
       "With momentum, the greatest level speed in the air; 0 is no limit."},
      {sv_gravity, "sv_gravity", number, "m/s²", {1, 100}, 25, 25, 25,
       "Acceleration of a fall."},
      {sv_jump_height, "sv_jump_height", number, "m", {0, 10}, 0, 0, 1.2,
       "Height of a jump; 0 switches jumping off."},
      {sv_autohop, "sv_autohop", on_off, "", {0, 1}, 0, 0, 1,
       "Whether a held jump key jumps again on landing, which keeps the speed."},
      {sv_crouch, "sv_crouch", on_off, "", {0, 1}, 0, 0, 1,
       "Whether the visitor can crouch."},
      {sv_slide, "sv_slide", on_off, "", {0, 1}, 0, 0, 1,
       "With momentum, whether crouching at speed slides."},
      {sv_wall_jump, "sv_wall_jump", on_off, "", {0, 1}, 0, 0, 1,
       "Whether a jump in the air kicks off a wall."},
      {sv_ledge_grab, "sv_ledge_grab", on_off, "", {0, 1}, 0, 0, 1,
       "Whether pushing at a ledge in the air climbs it."},
      {cl_fov, "cl_fov", number, "degrees", {10, 140}, 63, 63, 63,
       "Vertical field of view on a screen."},
      {cl_fov_across, "cl_fov_across", number, "degrees", {0, 140}, 0, 0, 0,
       "Least horizontal field of view on a narrow screen, unless the visitor sets cl_fov."},
      {cl_near, "cl_near", number, "m", {0.001, 1}, 0.1, 0.1, 0.1,
       "Nothing nearer is drawn."},
      {cl_far, "cl_far", number, "m", {2, 100000}, 200, 200, 200,
       "Nothing further is drawn."},
      {cl_glide_time, "cl_glide_time", number, "s", {0, 30}, 0.7, 0.7, 0.7,
       "Duration of a glide; a long route through rooms takes longer."},
      {cl_classic_keys, "cl_classic_keys", on_off, "", {0, 1}, 0, 1, 0,
       "Whether A and D turn, while Q and E step sideways."},
      {cl_sensitivity, "cl_sensitivity", number, "degrees/count", {0.001, 10}, 0.12, 0.12, 0.12,
       "How far the mouse turns the view."},
      {cl_invert_look, "cl_invert_look", on_off, "", {0, 1}, 0, 0, 0,
       "Whether pushing the mouse or stick forward looks down."},
      {cl_stick_dead_zone, "cl_stick_dead_zone", number, "", {0, 0.9}, 0.2, 0.2, 0.2,
       "Share of a gamepad stick's travel that is ignored as drift."},
      {cl_zoom, "cl_zoom", number, "times", {1, 20}, 3, 3, 3,
       "Magnification while the zoom key or the right mouse button is held."},
      {cl_bob, "cl_bob", number, "m", {0, 0.2}, 0, 0, 0.03,
       "How far the eye dips with each stride."},
      {cl_reduced_motion, "cl_reduced_motion", on_off, "", {0, 1}, 0, 0, 0,
       "Whether glides are instant and the eye never bobs."},
      {cl_text_size, "cl_text_size", number, "times", {0.5, 3}, 1, 1, 1,
       "Size of text, relative to the usual."},
      {cl_hints, "cl_hints", on_off, "", {0, 1}, 1, 1, 1,
       "Whether hints about the controls are shown."},
      {cl_volume, "cl_volume", number, "", {0, 1}, 1, 1, 1,
       "Loudness of all sound."},
      {vr_travel, "vr_travel", choice, "", {0, 1}, 0, 0, 0,
       "Whether a click carries the wearer there, or cuts there in a blink.", travel_words},
      {vr_stick, "vr_stick", choice, "", {0, 1}, 0, 0, 0,
       "Whether pushing the stick walks, or aims a teleport arc.", stick_words},
      {vr_turn, "vr_turn", choice, "", {0, 1}, 0, 0, 0,
       "Whether the stick turns in jumps or steadily.", turn_words},
      {vr_snap_turn, "vr_snap_turn", number, "degrees", {0, 180}, 30, 30, 30,
       "Turn for each flick of the stick; 0 switches it off."},
      {vr_turn_speed, "vr_turn_speed", number, "degrees/s", {10, 360}, 90, 90, 90,
       "Speed of smooth turning."},
      {vr_seated, "vr_seated", on_off, "", {0, 1}, 0, 0, 0,
       "Whether a seated wearer is raised to sv_eye_height."},
      {vr_dead_zone, "vr_dead_zone", number, "", {0, 0.9}, 0.2, 0.2, 0.2,
       "Share of a stick's travel that is ignored as drift."},
      {vr_vignette, "vr_vignette", number, "", {0, 1}, 0.7, 0.7, 0.7,
       "How much the edge of the view darkens while the visitor is moved."},
      {vr_haptics, "vr_haptics", on_off, "", {0, 1}, 1, 1, 1,
       "Whether controllers tick on hovers, presses and detents."},
      {vr_dwell_time, "vr_dwell_time", number, "s", {0.3, 10}, 1.2, 1.2, 1.2,
       "How long a gaze rests on something to press it."},
      {r_quality, "r_quality", integer, "", {0, 2}, 1, 1, 1,
       "Picture quality: 0 is the fastest and 2 the finest."},
      {r_vsync, "r_vsync", on_off, "", {0, 1}, 1, 1, 1,
       "Whether a window waits for the monitor's refresh."},
      {r_lod, "r_lod", number, "pixels", {0, 16}, 1, 1, 1,
       "How far a simplified model may stray on the screen; 0 draws full detail."},
      {r_keep_pace, "r_keep_pace", on_off, "", {0, 1}, 1, 1, 1,
       "Whether detail and resolution give way when frames run late."},
      {r_memory_budget, "r_memory_budget", integer, "MB", {16, 65536}, 400, 400, 400,
       "Memory for the finer levels of models and pictures, most of it on the GPU."},
      {r_cache_size, "r_cache_size", integer, "MB", {0, 1000000}, 8000, 8000, 8000,
       "Disk space for prepared models and pictures; 0 keeps none."},
      {r_stats, "r_stats", on_off, "", {0, 1}, 0, 0, 0,
       "Whether frame times are shown."},
      {kiosk_idle, "kiosk_idle", number, "s", {1, 86400}, 90, 90, 90,
       "Time without input or narration after which a kiosk starts afresh."},
      {r_gpu, "r_gpu", integer, "", {0, 16}, 0, 0, 0,
       "Which GPU draws, by its number in the doctor's list; 0 takes the best."},
      {r_least_scale, "r_least_scale", number, "", {0.25, 1}, 0.5, 0.5, 0.5,
       "How small a moving picture may be drawn when frames run late; 1 keeps its full size."},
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
  if (describe(setting).type == SettingType::choice) {
    return std::string(describe(setting).choices[static_cast<std::size_t>(value)]);
  }
  return fmt::format("{:.7g}", value);
}

std::string format_setting_exactly(Setting setting, double value) {
  return describe(setting).type == SettingType::number ? fmt::format("{}", value)
                                                       : format_setting(setting, value);
}

std::string allowed_values(Setting setting) {
  const SettingInfo& info = describe(setting);
  if (info.type == SettingType::on_off) {
    return "on or off";
  }
  if (info.type == SettingType::choice) {
    return fmt::format("{}", fmt::join(info.choices, " or "));
  }
  return (info.type == SettingType::integer ? "a whole number " : "") + to_string(info.bounds);
}

}  // namespace vitrine::config
