#include "shell/reload/problem_sign.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "config/platform/paths.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"
#include "shell/layers/layer_places.hpp"

namespace vitrine::shell {
namespace {

std::string first_errors(const config::Diagnostics& diagnostics) {
  constexpr std::size_t most_shown = 2;
  std::string text;
  std::size_t count = 0;
  for (config::Diagnostic diagnostic : diagnostics.all()) {
    if (diagnostic.severity == config::Severity::error && ++count <= most_shown) {
      diagnostic.place.file = config::utf8(config::path_of(diagnostic.place.file).filename());
      text += (text.empty() ? "" : "\n\n") + config::to_string(diagnostic);
    }
  }
  return count > most_shown
             ? fmt::format("{}\n\nThe terminal has {} more.", text, count - most_shown)
             : text;
}

}  // namespace

void ProblemSign::show(const config::Diagnostics& diagnostics) {
  parts_.clear();
  floated_from_.reset();
  if (!diagnostics.has_errors()) {
    return;
  }
  exhibits::Card card = exhibits::placard(
      typesetter_, {.title = "Not reloaded", .text = first_errors(diagnostics)},
      {.width = 0.9F, .text_size = 0.026F, .max_height = 0.5F, .theme = exhibits::Theme::dark});
  size_ = card.size + 0.016F;
  parts_ = std::move(card.parts);
  parts_.push_back({render::share(render::rounded_rectangle_mesh(size_, 0.012F)),
                    render::share(render::Material{.shading = render::Shading::unlit,
                                                   .base_color = render::srgb(0xE5484D)})});
}

void ProblemSign::pin_to(const render::View& view) {
  if (parts_.empty()) {
    return;
  }
  placement_ = place_sign(view, size_);
  floated_from_.reset();
}

void ProblemSign::float_before(const camera::Pose& head, exhibits::Venue& venue) {
  if (parts_.empty()) {
    return;
  }
  const glm::vec3 eye = head.position;
  const glm::vec3 gaze = camera::look_direction(head);
  constexpr float step_metres = 0.25F;
  constexpr float least_cosine = 0.8F;
  if (floated_from_ && glm::distance(*floated_from_, eye) < step_metres &&
      glm::dot(glm::normalize(glm::vec3(placement_[3]) - eye), gaze) > least_cosine) {
    return;
  }
  const std::optional<pointers::Hit> hit = venue.pick({eye, gaze}, eye);
  const float distance = hit ? std::clamp(hit->distance * 0.6F, 0.2F, 0.9F) : 0.9F;
  placement_ = glm::scale(glm::translate(camera::world_from_eye(head), {0, 0, -distance}),
                          glm::vec3(distance));
  floated_from_ = eye;
}

void ProblemSign::draw(render::DrawList& list) const {
  for (const render::Part& part : parts_) {
    list.world.push_back({{part.mesh, part.material, placement_ * part.transform}});
  }
}

}  // namespace vitrine::shell
