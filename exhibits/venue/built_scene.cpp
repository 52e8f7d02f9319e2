#include "exhibits/venue/built_scene.hpp"

#include <algorithm>

#include "exhibits/plan/built_plan.hpp"
#include "exhibits/venue/plain_view.hpp"

namespace vitrine::exhibits {

void BuiltScene::wake(BuiltExhibit& built) {
  if (!std::exchange(built.awake, true)) {
    awake_.push_back(&built);
  }
}

void BuiltScene::wake_all() {
  for (BuiltExhibit& built : exhibits_) {
    wake(built);
  }
}

void BuiltScene::update(const Moment& moment) {
  for (BuiltExhibit* built : awake_) {
    built->exhibit->update(moment);
    built->awake = built->site.loads > 0 || !built->exhibit->at_rest();
  }
  std::erase_if(awake_, [](const BuiltExhibit* built) { return !built->awake; });
}

Exhibit* BuiltScene::keyboard_owner() {
  const auto owner = std::ranges::find_if(
      awake_, [](const BuiltExhibit* built) { return built->exhibit->wants_keyboard(); });
  return owner == awake_.end() ? nullptr : (*owner)->exhibit.get();
}

void BuiltScene::follow_eye(const glm::vec3& eye, const BuiltExhibit* focus) {
  streamer_.update(eye, focus != nullptr ? &focus->site : nullptr, context_.demand);
  if (plan_) {
    plan_->update(eye);
  }
}

std::shared_ptr<const PlanChunks> BuiltScene::plan_chunks() const {
  return plan_ ? std::make_shared<PlanChunks>(plan_->layers().baked_chunks()) : nullptr;
}

BuiltExhibit* BuiltScene::owner_of(NodeId node) {
  if (!context_.tree.contains(node)) {
    return nullptr;
  }
  const auto owner = by_root_.find(context_.tree.root_of(node).packed());
  return owner == by_root_.end() ? nullptr : owner->second;
}

std::optional<Request> BuiltScene::handle(const pointers::PointerEvent& event) {
  const NodeId target = NodeId::unpacked(event.target());
  BuiltExhibit* owner = owner_of(target);
  const bool on_piece = owner != nullptr && context_.tree[target].touch == Touch::piece;
  if (event.action == pointers::PointerAction::press) {
    for (BuiltExhibit& built : exhibits_) {
      if ((&built != owner || on_piece) && built.exhibit->wants_keyboard()) {
        built.exhibit->on_key(EditKey::escape);
      }
    }
  }
  if (owner == nullptr) {
    if (auto glide = plan_ ? plan_->on_pointer(event, layout().area) : std::nullopt) {
      return *std::move(glide);
    }
    if (auto request = plain_view_ ? plain_view_->on_pointer(event) : std::nullopt) {
      return request;
    }
    return tabs_ ? tabs_->on_pointer(event) : std::nullopt;
  }
  if (!on_piece) {
    wake(*owner);
    return owner->exhibit->on_pointer(event);
  }
  if (event.action == pointers::PointerAction::click) {
    return owner->site.glide();
  }
  return std::nullopt;
}

Progress BuiltScene::progress() const {
  const auto loading = std::ranges::count_if(
      awake_, [](const BuiltExhibit* built) { return built->site.loads > 0; });
  return {exhibits_.size() - loading, exhibits_.size()};
}

void BuiltScene::show_progress() {
  const auto [loaded, total] = progress();
  if (loaded == total) {
    progress_.hide();
    return;
  }
  constexpr double distance = 2.5;
  const camera::Pose& start = layout().opening.start;
  progress_.show(prompts_("Loading: {loaded} of {total}", loaded, total),
                 start.position + camera::at_height(camera::ahead_of(start.yaw) * distance, 1.0),
                 distance);
}

void BuiltScene::hide_labels() {
  std::vector labels{title_, tabs_node()};
  for (const BuiltExhibit& built : exhibits_) {
    labels.push_back(built.site.placard);
    labels.insert(labels.end(), built.site.labels.begin(), built.site.labels.end());
  }
  for (const NodeId label : labels) {
    if (context_.tree.contains(label)) {
      context_.tree[label].tint.a = 0;  // since `visible` is its owner's to change
    }
  }
}

void BuiltScene::follow_text_size(const BuiltExhibit* /*focus*/, float scale) {
  captions_.set_scale(scale);
}

void BuiltScene::pin_transcript(const std::optional<SubtitlePlace>& place) {
  place ? captions_.pin(place->world_from_foot, place->width) : captions_.unpin();
}

void BuiltScene::show_transcript(const BuiltExhibit& built, double seconds, double duration) {
  // Under the piece as it is seen from the viewpoint, and nearer than the plinth.
  const camera::Viewpoint& view = built.site.viewpoint;
  const glm::dvec3 eye = camera::at_height(view.spot, design_eye_height);
  camera::Pose gaze = camera::looking_at(eye, view.target);
  const render::Box& piece = built.site.piece;
  const glm::dvec3 foot = built.site.placement.to_world(glm::vec3(0, piece.min.y, piece.max.z));
  gaze.pitch = std::clamp(camera::looking_at(eye, foot).pitch - 0.12,
                          gaze.pitch - design_fov * 0.55, gaze.pitch - design_fov * 0.2);
  const double distance = std::min(glm::distance(eye, view.target) * 0.62, 1.2);
  captions_.show(built.transcript.phrase_at(seconds, duration),
                 eye + camera::look_direction(gaze) * distance, static_cast<float>(distance));
}

}  // namespace vitrine::exhibits
