// What a visit shows.

#include "shell/visit/visit.hpp"

namespace vitrine::shell {

void Visit::draw(render::DrawList& list) const {
  list.world.clear();
  list.overlay.clear();
  list.vignette = list.fade = 0;
  venue_.draw(list, mode_->pose().position);
  menu_.draw(list);
  bar_.draw(list);
  mode_->draw(list, router_);
  problem_sign_.draw(list);
  if (settings_.on(config::Setting::r_stats)) {
    meter_.draw(flat_view(), in_headset(), list);
  }
}

render::DrawList Visit::draw_list() const {
  render::DrawList list;
  draw(list);
  return list;
}

render::View Visit::flat_view() const {
  return lens_.view(mode_->pose(), still_.size);
}

std::array<render::View, 2> Visit::eye_views(const HeadsetInput& headset) const {
  const auto view_of = [this](const EyeInput& eye) {
    render::View view = flat_view();
    view.world_from_eye = mode_->world_from_tracking() * eye.pose.matrix();
    view.left = eye.left;
    view.right = eye.right;
    view.down = eye.down;
    view.up = eye.up;
    return view;
  };
  return {view_of(headset.eyes[0]), view_of(headset.eyes[1])};
}

}  // namespace vitrine::shell
