#include "shell/web/wasm/camera/webxr_mode.hpp"

#include "shell/modes/walking_keys.hpp"

namespace vitrine::web {

void WebXrMode::advance(const shell::Input& input, const shell::World& world) {
  const shell::HeadsetInput headset = input.headset.value_or(shell::HeadsetInput{});
  if (headset.recentred) {
    rig_.recentre();
  }
  if (headset.head) {
    rig_.track(headset.head->matrix());
  }
  const camera::Sticks sticks = sticks_.read(
      headset.controllers, shell::move_input_of(input, world.settings), teleport_arc().has_value());
  rig_.advance(input.seconds, sticks, world.area, world.settings);
}

void WebXrMode::draw(render::DrawList& list, const pointers::Router& /*router*/) const {
  list.vignette = static_cast<float>(rig_.vignette());
  list.fade = static_cast<float>(rig_.fade());
}

}  // namespace vitrine::web
