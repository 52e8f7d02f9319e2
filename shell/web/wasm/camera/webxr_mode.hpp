#pragma once

#include "camera/headset_rig.hpp"
#include "shell/modes/mode.hpp"
#include "shell/modes/travelling_sticks.hpp"

namespace vitrine::web {

/// The headset's rig alone: WebXR gives the page its pointers, and decides when it is worn.
class WebXrMode final : public shell::Mode {
 public:
  std::string_view name() const override { return "vr"; }
  bool in_headset() const override { return true; }

  void place(const camera::Pose& pose, const shell::World& /*world*/) override { rig_.place(pose); }
  void glide(const exhibits::GlideRequest& request, const shell::World& world) override {
    rig_.glide_to(request.viewpoint, world.area, world.settings);
  }
  void advance(const shell::Input& input, const shell::World& world) override;
  void draw(render::DrawList& list, const pointers::Router& router) const override;

  std::vector<pointers::Pointer*> pointers() override { return {}; }
  camera::Pose pose() const override { return rig_.pose(); }
  const camera::MoveState* body() const override { return &rig_.state(); }
  glm::mat4 world_from_tracking() const override { return rig_.world_from_tracking(); }
  bool gliding() const override { return rig_.gliding(); }
  std::vector<camera::Arrival> take_arrivals() override { return rig_.take_arrivals(); }
  const std::optional<camera::TeleportArc>& teleport_arc() const { return rig_.teleport_arc(); }

 private:
  camera::HeadsetRig rig_;
  shell::TravellingSticks sticks_;
};

}  // namespace vitrine::web
