#include "shell/menu/placement.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::shell {

float apparent_text_size(glm::vec2 board_size, const MenuView& view,
                         const config::Settings& settings) {
  const double wanted = settings[config::Setting::cl_text_size];
  if (view.mode == "vr") {
    constexpr double legible_in_a_headset = 0.022;  // a control is then over 3 degrees high
    return static_cast<float>(legible_in_a_headset * std::clamp(wanted, 1.0, 1.4));
  }
  constexpr double lines_to_a_screen = 38;
  constexpr double most_of_it = 0.94;
  const double share = std::min({wanted / lines_to_a_screen, most_of_it / board_size.y,
                                 most_of_it * view.aspect / board_size.x});
  return static_cast<float>(share * 2 * std::tan(settings.radians(config::Setting::cl_fov) / 2));
}

glm::mat4 stand_before(const camera::Pose& from, glm::vec2 board_size, float apparent_text,
                       float nearest, float farthest, const pointers::Pick& scene) {
  constexpr int steps = 4;  // of the probes, to each side of the middle
  constexpr float clearance = 0.85F;
  const glm::mat4 eye = camera::world_from_eye(from);
  const glm::vec2 step = board_size * apparent_text * (0.55F / steps);
  float depth = farthest;
  for (int x = -steps; x <= steps; ++x) {
    for (int y = -steps; y <= steps; ++y) {
      const glm::vec3 way = glm::normalize(glm::vec3(glm::vec2(x, y) * step, -1));
      if (const auto hit = scene({glm::vec3(eye[3]), glm::mat3(eye) * way})) {
        depth = std::min(depth, clearance * hit->distance * -way.z);
      }
    }
  }
  depth = std::max(depth, nearest);
  return glm::scale(glm::translate(eye, {0, 0, -depth}), glm::vec3(apparent_text * depth));
}

bool is_in_sight(const glm::mat4& world_from_board, const camera::Pose& eye) {
  const glm::vec3 to_board =
      glm::normalize(glm::vec3(world_from_board[3]) - glm::vec3(eye.position));
  return glm::dot(to_board, glm::vec3(world_from_board[2])) < 0 &&
         glm::dot(to_board, glm::vec3(camera::look_direction(eye))) > std::cos(glm::radians(60.0F));
}

}  // namespace vitrine::shell
