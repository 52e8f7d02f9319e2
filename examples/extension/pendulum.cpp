#include "pendulum.hpp"

#include <cmath>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace {

using namespace vitrine;
using namespace vitrine::exhibits;

constexpr float bob_height = 1.1F;
constexpr float plinth_height = 0.8F;
constexpr float greatest_angle = 0.3F;

render::Part part_of(render::Mesh mesh, std::uint32_t rgb, const glm::vec3& centre) {
  return {render::share(std::move(mesh)),
          render::share(render::Material{.base_color = render::srgb(rgb), .roughness = 0.3F}),
          glm::translate(glm::mat4(1), centre)};
}

render::Box room_to_swing(float length) {
  const float reach = 0.15F + length * std::sin(greatest_angle);
  return {{-reach, plinth_height, -0.2F}, {reach, bob_height + length, 0.2F}};
}

class Pendulum final : public Exhibit {
 public:
  Pendulum(Site& site, float length) : site_(site), length_(length) {
    const float post = bob_height + length - plinth_height;
    site.tree.spawn(site.root, {.parts = {part_of(render::box_mesh({0.04F, post, 0.04F}), 0x333333,
                                                  {0, plinth_height + post / 2, -0.15F}),
                                          part_of(render::box_mesh({0.04F, 0.04F, 0.2F}), 0x333333,
                                                  {0, bob_height + length, -0.07F})}});
    arm_ = site.tree.spawn(
        site.root,
        {.transform = arm_transform(),
         .parts = {part_of(render::box_mesh({0.01F, length, 0.01F}), 0x999999, {0, -length / 2, 0}),
                   part_of(render::sphere_mesh(0.1F), render::accent_rgb, {0, -length, 0})},
         .touch = Touch::button});
  }

  std::optional<Request> on_pointer(const pointers::PointerEvent& event) override {
    if (event.action == pointers::PointerAction::click) {
      apply_change({.values = {{"swinging", !swinging_}, {"seconds", 0}}});
    }
    return std::nullopt;
  }

  // With these two it is saved, restored and kept across a reload, as the built-in kinds are.
  ExhibitState visitor_state(StateTime when) const override {
    const bool opening = when == StateTime::opening;
    return {{"swinging", !opening && swinging_}, {"seconds", opening ? 0 : seconds_}};
  }

  void apply_change(const ExhibitChange& change) override {
    const StateReader values(change);
    values.allow_only({"swinging", "seconds"});
    // Both are read before either is set, since a change that is refused must leave no trace.
    const bool swinging = values["swinging"].boolean_or(!change.from_start && swinging_);
    seconds_ = values["seconds"].number_or(change.from_start ? 0 : seconds_, 0, 1e10);
    swinging_ = swinging;
    site_.tree[arm_].transform = arm_transform();
  }

  void update(const Moment& moment) override {
    seconds_ += swinging_ ? moment.seconds : 0;
    site_.tree[arm_].transform = arm_transform();
  }

  void inspect(nlohmann::json& reply) const override {
    std::size_t triangles = 0;
    for (const NodeId node : site_.tree.children(site_.root)) {
      for (const render::Part& part : site_.tree[node].parts) {
        triangles += part.mesh->triangle_count();
      }
    }
    report_piece(reply, render::transformed(room_to_swing(length_), site_.placement.matrix()),
                 triangles);
    reply["angle"] = glm::degrees(angle());
  }

 private:
  float angle() const {
    return greatest_angle * static_cast<float>(std::sin(seconds_ * std::sqrt(9.81 / length_)));
  }

  glm::mat4 arm_transform() const {
    return glm::rotate(glm::translate(glm::mat4(1), {0, bob_height + length_, 0}), angle(),
                       {0, 0, 1});
  }

  Site& site_;
  float length_;
  NodeId arm_;
  bool swinging_ = false;
  double seconds_ = 0;
};

class PendulumBlueprint final : public Blueprint {
 public:
  explicit PendulumBlueprint(float length) : length_(length) {}

  Space space(const Surroundings& /*surroundings*/) const override {
    const render::Box piece = room_to_swing(length_);
    return {.piece = piece,
            .extent = {{piece.min.x, 0, piece.min.z}, piece.max},
            .furniture = {{.kind = FurnitureKind::plinth,
                           .size = {piece.size().x, piece.size().z},
                           .height = plinth_height}},
            .view_spot = {0, 1 + length_},
            .view_target = piece.centre()};
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& /*surroundings*/) const override {
    return std::make_unique<Pendulum>(site, length_);
  }

 private:
  float length_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_pendulum(const config::Table& table, Basics& /*basics*/) {
  const double length = table["length"].number({0.2, 1.5}).value_or(1);
  return std::make_shared<PendulumBlueprint>(static_cast<float>(length));
}
