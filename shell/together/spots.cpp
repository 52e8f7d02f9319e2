#include "shell/together/spots.hpp"

#include "camera/pose.hpp"
#include "shell/gear/parts.hpp"

namespace vitrine::shell {

Spots::Spots()
    : outline_(
          xr::part_of(render::rounded_rectangle_mesh({2, 2}, 1), xr::glowing(xr::outline_rgb))),
      accent_{outline_.mesh, render::share(xr::glowing(render::accent_rgb))},
      white_{outline_.mesh, render::share(xr::glowing(0xFFFFFF))},
      beam_(xr::part_of(xr::turned({{1, 0}, {1, 1}}), xr::glowing(render::accent_rgb))) {}

void Spots::clear(const glm::dvec3& eye, double view_height) {
  eye_ = eye;
  view_height_ = view_height;
  draws_.clear();
}

void Spots::add(Kind kind, const glm::dvec3& point) {
  const double share = kind == Kind::pointer ? 0.017 : 0.01;
  const auto radius = static_cast<float>(share * glm::distance(eye_, point) * view_height_);
  camera::Pose facing = camera::looking_at(eye_, point);
  facing.position = point;
  const glm::mat4 place = glm::scale(camera::world_from_eye(facing), glm::vec3(radius));
  // The discs stand off the piece, which would cut them where it slopes.
  float lift = kind == Kind::answer ? 3 : 4;
  const auto add_disc = [&](const render::Part& disc, float size) {
    lift += 0.2F;
    draws_.push_back({{disc.mesh, disc.material,
                       glm::scale(glm::translate(place, {0, 0, lift}), glm::vec3(size))}});
  };
  add_disc(outline_, 1);
  add_disc(kind == Kind::own_answer ? white_ : accent_, kind == Kind::pointer ? 0.84F : 0.72F);
  if (kind == Kind::pointer) {
    add_disc(outline_, 0.46F);
    add_disc(white_, 0.32F);
  }
}

void Spots::add_beam(const glm::dvec3& from, const glm::dvec3& to) {
  constexpr float radius = 0.004F;
  if (const double length = glm::distance(from, to); length > 0) {
    draws_.push_back({.part = {beam_.mesh, beam_.material,
                               glm::scale(render::aligned_with(from, (to - from) / length),
                                          glm::vec3(radius, length, radius))},
                      .tint = {1, 1, 1, 0.6F}});
  }
}

void Spots::draw(render::DrawList& list) const {
  list.world.insert(list.world.end(), draws_.begin(), draws_.end());
}

}  // namespace vitrine::shell
