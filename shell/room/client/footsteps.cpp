#include "shell/room/client/footsteps.hpp"

#include "camera/moves/ground.hpp"

namespace vitrine::room {

std::optional<glm::dvec3> Footsteps::advance(double seconds, const camera::Pose& head,
                                             const camera::MoveState& rig, Prediction& body) {
  constexpr double sway = 0.03;          // metres, as are the next two
  constexpr double shortest_leap = 0.5;  // beyond what the stick could do in the frame
  constexpr double longest_lean = 1.2;
  constexpr double running = 4;  // metres a second
  const Ground* ground = body.ground();
  if (ground == nullptr) {
    return std::nullopt;
  }
  const int ticks = clock_.advance(seconds);
  if (rig.glide) {
    follow_glide(ticks, head, *rig.glide, body);
    return std::nullopt;
  }
  glide_.reset();
  const glm::dvec2 spot = camera::on_floor(head.position);
  const auto gap = [&] { return spot - camera::on_floor(body.state().feet); };
  const Command teleport{head.yaw, head.pitch,
                         Command::Teleport{camera::at_height(spot, rig.feet.y)}};
  const double reach = (ground->settings[config::Setting::sv_movement_speed] + running) * seconds;
  const std::optional<glm::dvec2> last = std::exchange(last_spot_, spot);
  if ((!last || glm::distance(*last, spot) > shortest_leap + reach) &&
      (body.state().glide || glm::length(gap()) > sway)) {
    body.issue(teleport);
  }
  for (int left = ticks; left > 0 && glm::length(gap()) > sway; --left) {
    body.issue_tick({head.yaw, head.pitch, Command::Step{gap()}});
  }

  patience_ -= seconds;
  if (glm::length(gap()) <= longest_lean || patience_ > 0) {
    return std::nullopt;
  }
  patience_ = 0.5;
  if (is_walled_off(*ground, camera::on_floor(body.state().feet), spot)) {
    return body.state().feet;
  }
  if (camera::can_stand(ground->area, camera::at_height(spot, rig.feet.y), ground->settings)) {
    body.issue(teleport);  // the wearer has walked through furniture, or run
  }
  return std::nullopt;
}

void Footsteps::follow_glide(int ticks, const camera::Pose& head, const camera::GlideState& glide,
                             Prediction& body) {
  last_spot_.reset();
  if (std::exchange(glide_, glide.ends) != glide.ends) {
    body.issue(
        {head.yaw, head.pitch,
         Command::Glide{{glide.ends.spot, glide.ends.target}, glide.seconds - glide.elapsed}});
  }
  for (int left = ticks; left > 0 && body.state().glide; --left) {
    body.issue_tick({head.yaw, head.pitch, Command::Tick{}});
  }
}

}  // namespace vitrine::room
