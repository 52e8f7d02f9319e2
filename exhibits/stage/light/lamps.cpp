#include "exhibits/stage/light/lamps.hpp"

#include <algorithm>

#include "exhibits/stage/stage.hpp"
#include "exhibits/stage/upright_box.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float track_drop = 0.3F;
constexpr float lamp_drop = 0.17F;

glm::vec3 nearest_on(const Track& track, const glm::vec3& point) {
  const glm::vec3 along = track.to - track.from;
  return track.from +
         along * glm::clamp(glm::dot(point - track.from, along) / glm::dot(along, along), 0.F, 1.F);
}

glm::vec3 lamp_position(const Subject& subject, const std::vector<Track>& tracks) {
  const UprightBox box{subject.centre, subject.size * 0.5F, front_at(subject.yaw)};
  const bool standing = subject.kind == SubjectKind::standing;
  const float rise = tracks.empty() ? 3.5F + subject.size.y : tracks[0].from.y - subject.centre.y;
  // Steep light on a wall keeps the visitor's shadow off it; light from one side models a solid.
  const glm::vec3 wanted =
      subject.centre +
      box.turned(glm::vec3(standing ? -0.5F : 0, 1, standing ? 0.66F : 0.7F) * rise);
  if (tracks.empty()) {
    return wanted;
  }
  const auto miss = [&](const Track& track) {
    const glm::vec3 point = nearest_on(track, wanted);
    const bool in_front = glm::dot(point - subject.centre, box.front) > 0.4F;
    // On a wall, a pool that is lopsided shows more than one that is steep.
    const float aside = standing ? 0 : std::abs(glm::dot(point - wanted, box.across()));
    return glm::distance(point, wanted) + aside + (in_front ? 0.F : 3.F);
  };
  return nearest_on(*std::ranges::min_element(tracks, {}, miss), wanted) -
         glm::vec3(0, lamp_drop, 0);
}

}  // namespace

std::vector<Track> light_tracks(const glm::vec2& centre, const glm::vec2& size, float ceiling) {
  const float y = ceiling - track_drop;
  const glm::vec2 half = size * 0.5F - glm::min(size * 0.3F, 0.45F * y);
  std::vector<Track> tracks{{{-half.x, y, -half.y}, {-half.x, y, half.y}},
                            {{half.x, y, -half.y}, {half.x, y, half.y}}};
  const float gaps = std::max(std::round(2 * half.y / 3.2F), 1.0F);
  for (int rail = 0; rail <= static_cast<int>(gaps); ++rail) {
    const float z = glm::mix(-half.y, half.y, static_cast<float>(rail) / gaps);
    tracks.push_back({{-half.x, y, z}, {half.x, y, z}});
  }
  for (Track& track : tracks) {
    track.from += glm::vec3(centre.x, 0, centre.y);
    track.to += glm::vec3(centre.x, 0, centre.y);
  }
  return tracks;
}

std::vector<Track> light_tracks(const StagePlan& plan) {
  if (plan.surround != Surround::gallery) {
    return {};
  }
  return light_tracks({0, 0}, plan.floor_size, ceiling_height(plan));
}

Lamp lamp_for(const Subject& subject, const std::vector<Track>& tracks) {
  constexpr glm::vec3 halogen{1.0F, 0.94F, 0.85F};
  const bool standing = subject.kind == SubjectKind::standing;
  const glm::vec3 position = lamp_position(subject, tracks);
  const glm::vec3 aim = subject.centre + glm::vec3(0, standing ? -0.25F : 0.1F, 0);
  const float distance = std::max(glm::distance(position, aim), 0.1F);
  const float span = std::max(subject.size.x, subject.size.y * 0.8F);
  const float radius = span / 2 + (standing ? 0.62F : std::min(0.3F + 0.25F * span, 0.55F));
  const float angle = std::min(std::atan(radius / distance), 0.8F);
  const float brightness = tracks.empty() ? (standing ? 1.14F : 1.33F) : (standing ? 0.42F : 0.72F);
  return {.position = position,
          .direction = (aim - position) / distance,
          .cos_inner = std::cos(angle * 0.3F),
          .cos_outer = std::cos(angle * 1.4F),
          .intensity = halogen * brightness * distance,
          .reach = 2.6F * distance};
}

// One beam would leave the ends of a long title or a wide canvas dark.
std::vector<Lamp> lamps_for(const Subject& subject, const std::vector<Track>& tracks) {
  const bool on_wall = subject.kind != SubjectKind::standing;
  const float beams = on_wall ? std::ceil(subject.size.x / 2.1F) : 1;
  const glm::vec3 across = UprightBox{.front = front_at(subject.yaw)}.across() * subject.size.x;
  Subject share = subject;
  share.size.x /= beams;
  std::vector<Lamp> lamps;
  for (int beam = 0; beam < static_cast<int>(beams); ++beam) {
    share.centre = subject.centre + across * ((static_cast<float>(beam) + 0.5F) / beams - 0.5F);
    lamps.push_back(lamp_for(share, tracks));
  }
  return lamps;
}

std::vector<Lamp> lamps_of(const StagePlan& plan) {
  const std::vector<Track> tracks = light_tracks(plan);
  std::vector<Lamp> lamps;
  for (const Subject& subject : plan.subjects) {
    std::ranges::copy(lamps_for(subject, tracks), std::back_inserter(lamps));
  }
  return lamps;
}

}  // namespace vitrine::exhibits
