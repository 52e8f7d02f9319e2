#include "exhibits/stage/stage.hpp"

#include <algorithm>

#include "exhibits/stage/furniture.hpp"
#include "exhibits/stage/surround.hpp"

namespace vitrine::exhibits {

Stage build_stage(const StagePlan& plan, JobSystem& jobs) {
  const bool indoors = plan.surround == Surround::gallery;
  const bool plain = is_plain(plan.surround);
  LightField light{indoors ? gallery_ambient(plan)
                   : plain ? plain_ambient()
                           : dusk_ambient(plan),
                   lamps_of(plan), furniture_occluders(plan)};
  add_subject_occluders(plan, SubjectKind::hung, light.occluders);
  // Furniture is lit first, because a piece brings the shadow on its own plinth with it.
  std::vector<StagePiece> furniture = build_furniture(plan, light, jobs);
  add_subject_occluders(plan, SubjectKind::standing, light.occluders);
  Stage stage = indoors ? build_gallery(plan, light, jobs)
                : plain ? build_plain(plan)
                        : build_dusk(plan, light, jobs);
  std::ranges::move(furniture, std::back_inserter(stage.pieces));
  return stage;
}

float ceiling_height(const StagePlan& plan) {
  const float span = std::min(plan.floor_size.x, plan.floor_size.y);
  float height = glm::clamp(3.2F + 0.09F * span, 3.6F, 6.0F);
  for (const Subject& subject : plan.subjects) {
    height = std::max(height, subject.centre.y + subject.size.y / 2 + 0.9F);
  }
  return height;
}

glm::vec3 to_key_light(const StagePlan& plan, const Subject& subject) {
  return glm::normalize(lamp_for(subject, light_tracks(plan)).position - subject.centre);
}

}  // namespace vitrine::exhibits
