#include "shell/visitor/framing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/scene/framing.hpp"
#include "shell/visitor/lens.hpp"

namespace vitrine::shell {
namespace {

constexpr float most_of_free_part = 0.94F;

template <std::size_t Count>
ViewRect rect_round(const render::View& view, const std::array<glm::vec3, Count>& points,
                    const glm::mat4& world_from_points) {
  constexpr float nearest = 0.01F;
  const glm::mat4 to_eye = glm::inverse(view.world_from_eye) * world_from_points;
  const glm::vec2 middle = glm::vec2(view.left + view.right, view.down + view.up) / 2.0F;
  ViewRect rect;
  bool is_ahead = false;
  for (const glm::vec3& point : points) {
    const glm::vec3 seen = to_eye * glm::vec4(point, 1);
    const glm::vec2 at =
        (glm::vec2(seen) / std::max(-seen.z, nearest) - middle) / (view.up - view.down);
    rect = {glm::min(rect.min, at), glm::max(rect.max, at)};
    is_ahead = is_ahead || -seen.z > nearest;
  }
  return is_ahead ? rect : ViewRect();
}

/// The piece as a lens with no zoom shows it, with the gaze in the middle.
class PlainSight {
 public:
  PlainSight(const PieceToFrame& subject, const camera::Pose& eye, double levelling,
             glm::ivec2 size, const config::Settings& settings)
      : subject_(subject) {
    Lens lens(settings);
    lens.frame({.levelling = levelling});
    view_ = lens.view(eye, size);
  }

  ViewRect of(const render::Box& box) const {
    const ViewRect rect = rect_in_view(view_, box, subject_.world_from_exhibit);
    if (!subject_.fills_view) {
      return rect;
    }
    const glm::vec2 half = exhibits::half_view() / (view_.up - view_.down);
    return {glm::min(rect.min, -half), glm::max(rect.max, half)};
  }

  /// A sculpture leaves the corners of its box empty, but touches each face.
  float share_filled() const {
    const render::Box& box = subject_.piece;
    std::array<glm::vec3, 6> faces{};
    for (int face = 0; face < 6; ++face) {
      glm::vec3& point = faces.at(face) = box.centre();
      point[face / 2] = (face % 2 == 0 ? box.min : box.max)[face / 2];
    }
    const glm::vec2 size = rect_round(view_, faces, subject_.world_from_exhibit).size();
    return std::max({size.y, size.x * (view_.up - view_.down) / (view_.right - view_.left), 1e-6F});
  }

 private:
  const PieceToFrame& subject_;
  render::View view_;
};

float magnification_to_fit(const ViewRect& rect, const ViewRect& free) {
  const glm::vec2 most = free.size() / glm::max(rect.size(), 1e-6F);
  return std::min(most.x, most.y);
}

float magnification_for(const PieceToFrame& subject, const PlainSight& sight,
                        const ViewRect& free) {
  constexpr float least_share = 0.53F;
  constexpr float good_share = 0.66F;
  const float fitting =
      most_of_free_part * magnification_to_fit(sight.of(subject.with_controls), free);
  if (subject.fills_view) {
    return std::min(1.0F, 0.98F * fitting / most_of_free_part);
  }
  const float share = sight.share_filled();
  // A wide mount may run out of the view, rather than leave the piece small.
  const float with_frame =
      std::max(most_of_free_part * magnification_to_fit(sight.of(subject.with_frame), free),
               least_share / share);
  return std::min({std::max(1.0F, good_share / share), with_frame, fitting});
}

/// The least that brings `rect` within `free` with a margin, or else to its middle.
glm::vec2 shift_into(const ViewRect& rect, const ViewRect& free, float wanted_margin) {
  const glm::vec2 play = glm::max((free.size() - rect.size()) / 2.0F - wanted_margin, 0.0F);
  const glm::vec2 to_middle = free.centre() - rect.centre();
  return glm::clamp(glm::vec2(0), to_middle - play, to_middle + play);
}

ViewRect magnified(const ViewRect& rect, float by) {
  return {rect.min * by, rect.max * by};
}

}  // namespace

ViewRect rect_in_view(const render::View& view, const render::Box& box,
                      const glm::mat4& world_from_box) {
  std::array<glm::vec3, 8> corners{};
  for (unsigned corner = 0; corner < corners.size(); ++corner) {
    corners.at(corner) =
        glm::mix(box.min, box.max, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
  }
  return rect_round(view, corners, world_from_box);
}

void Framing::approach(const Framing& wanted, double share) {
  constexpr double unseen = 3e-4;
  const double ratio = wanted.magnification / magnification;
  if (share >= 1 || std::abs(ratio - 1) + glm::distance(shift, wanted.shift) +
                            std::abs(levelling - wanted.levelling) <
                        unseen) {
    *this = wanted;
    return;
  }
  magnification *= std::pow(ratio, share);
  shift = glm::mix(shift, wanted.shift, static_cast<float>(share));
  levelling = glm::mix(levelling, wanted.levelling, share);
}

Framing framing_for(const PieceToFrame& subject, const camera::Pose& eye, bool gliding,
                    const FreeView& free, const config::Settings& settings) {
  constexpr float widest = 0.2F;
  constexpr float narrowest = 300;
  constexpr double steepest_levelled = 0.5;  // radians
  const glm::dvec3 target = subject.viewpoint.target;
  const camera::Pose ideal = camera::looking_at(
      camera::at_height(subject.viewpoint.spot, settings[config::Setting::sv_eye_height]), target);
  const auto levelling_at = [&](double pitch) {
    const double most =
        subject.is_flat ? std::clamp(-ideal.pitch, -steepest_levelled, steepest_levelled) : 0;
    return std::clamp(-pitch, std::min(most, 0.0), std::max(most, 0.0));
  };
  const auto sight_from = [&](const camera::Pose& pose) {
    return PlainSight(subject, pose, levelling_at(pose.pitch), free.size, settings);
  };
  const float full = std::clamp(magnification_for(subject, sight_from(ideal), free.beside_reader),
                                widest, narrowest);

  // Where the piece goes depends on where the eye is, and not on which way it looks.
  const PlainSight sight = sight_from(gliding ? ideal : camera::looking_at(eye.position, target));
  const double remoteness =
      glm::distance(eye.position, target) / glm::distance(ideal.position, target);
  const auto hold = static_cast<float>(1 - glm::smoothstep(1.1, 2.0, remoteness));
  float magnification = std::pow(full, hold);
  const auto fits = [&](const render::Box& box, const ViewRect& part) {
    return magnification_to_fit(sight.of(box), part) >= 0.999F * magnification;
  };
  const ViewRect& part = subject.centred || fits(subject.with_controls, free.beside_reader)
                             ? free.beside_reader
                             : free.without_reader;
  const bool frame_fits = fits(subject.with_frame, part);
  const ViewRect rect =
      magnified(sight.of(frame_fits ? subject.with_frame : subject.with_controls), magnification);
  const float margin = subject.centred || !frame_fits ? 1 : 0.12F;
  const glm::vec2 shift = rect.size().x > 0 ? shift_into(rect, part, margin) : glm::vec2(0);

  // A gaze that leaves the piece widens the lens, so that the piece is not lost from view.
  const ViewRect seen = sight_from(eye).of(subject.with_frame);
  const float astray = glm::length(glm::max(glm::max(seen.min, -seen.max), 0.0F));
  magnification = std::min(magnification, std::max(1.0F, 0.3F / std::max(astray, 1e-6F)));
  return {magnification, glm::clamp(shift, -1.0F, 1.0F) * (gliding ? hold : 1),
          levelling_at(eye.pitch) * hold};
}

}  // namespace vitrine::shell
