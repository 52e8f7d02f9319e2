#include "shell/modes/mode.hpp"

#include "camera/moves/ground.hpp"

namespace vitrine::shell {

void Mode::take_over(const camera::Pose& eye, double gaze_metres, const World& world) {
  const glm::dvec3 moved =
      camera::standing_place(world.area, camera::on_floor(eye.position), world.settings) +
      glm::dvec3(0, world.settings[config::Setting::sv_eye_height], 0);
  constexpr double unnoticed_metres = 0.3;
  place(glm::distance(moved, eye.position) < unnoticed_metres
            ? camera::Pose{moved, eye.yaw, eye.pitch}
            : camera::looking_at(moved, eye.position + camera::look_direction(eye) * gaze_metres),
        world);
}

void Mode::restore_view(const camera::Pose& eye, std::optional<double> distance,
                        const World& world) {
  if (distance) {
    take_over(eye, *distance, world);
  } else if (camera::FirstPersonRig* rig = walker()) {
    rig->restore_view(eye, world.area, world.settings);
  } else {
    place(eye, world);
  }
}

std::unique_ptr<Mode> make_mode(std::string_view name) {
  if (name == "vr") {
    return make_headset_mode();
  }
  return name == "fps" ? make_first_person_mode() : make_orbit_mode();
}

}  // namespace vitrine::shell
