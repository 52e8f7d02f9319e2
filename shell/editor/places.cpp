#include "shell/editor/places.hpp"

#include <algorithm>

#include "shell/layers/layer_places.hpp"
#include "shell/menu/placement.hpp"

namespace vitrine::shell {
namespace {

// In text sizes.
constexpr float editor_panel_width = 24;
constexpr float editor_edge = 0.5F;
constexpr float under_the_toolbar = 7;

}  // namespace

float EditorPlaces::aspect() const {
  return static_cast<float>(visitor_.size().x) / static_cast<float>(std::max(visitor_.size().y, 1));
}

float EditorPlaces::text_share() const {
  constexpr float usual = 15.0F / 720;
  const auto wanted = static_cast<float>(visitor_.settings()[config::Setting::cl_text_size]);
  return std::min(usual * std::min(wanted, 1.4F),
                  aspect() / (editor_panel_width + 2 * editor_edge));
}

glm::vec2 EditorPlaces::panel_room() const {
  constexpr float height_in_a_headset = 33;
  return {editor_panel_width,
          visitor_.in_headset()
              ? height_in_a_headset
              : (1 - std::min(bar_share_, 0.3F)) / text_share() - under_the_toolbar - editor_edge};
}

void EditorPlaces::make_way_for(const exhibits::Berth* piece) {
  panel_on_left_ = false;
  if (visitor_.in_headset()) {
    stood_from_ = visitor_.pose();
    stood_sizes_ = {};
  }
  if (piece == nullptr) {
    return;
  }
  const ViewRect seen =
      rect_in_view(visitor_.flat_view(), piece->space.piece, piece->placement.matrix());
  const float panel_edge = aspect() / 2 - (editor_panel_width + editor_edge) * text_share();
  panel_on_left_ = seen.centre().x > 0.05F && (visitor_.in_headset() || seen.max.x > panel_edge);
}

bool EditorPlaces::follow_head(double seconds) {
  constexpr double resting_speed = 0.5;  // in metres or radians a second
  constexpr double rest_seconds = 0.25;
  const camera::Pose head = visitor_.pose();
  const auto way_from = [&head](const camera::Pose& pose) {
    return glm::dvec2(glm::distance(head.position, pose.position),
                      std::abs(camera::wrap_angle(head.yaw - pose.yaw)));
  };
  const glm::dvec2 motion = way_from(std::exchange(head_, head));
  still_seconds_ =
      motion.x + motion.y <= resting_speed * seconds + 1e-6 ? still_seconds_ + seconds : 0;
  if (!visitor_.in_headset() ||
      (stood_from_ &&
       glm::any(glm::greaterThan(way_from(*stood_from_), {0.6, glm::radians(70.0)})))) {
    stood_from_.reset();
  }
  if (visitor_.in_headset() && !stood_from_ && still_seconds_ >= rest_seconds) {
    stood_from_ = head;
    stood_sizes_ = {};
  }
  return !visitor_.in_headset() || stood_from_;
}

void EditorPlaces::dock(const Boards& boards) const {
  if (visitor_.in_headset()) {
    return;
  }
  constexpr float depth = 1.55F;  // before the bar, and behind the sign of a problem
  const render::View view = visitor_.flat_view();
  const float unit = text_share();
  const glm::vec2 corner = glm::vec2(aspect(), 1) / 2.0F - editor_edge * unit;
  if (Board* board = boards.toolbar) {
    const float share = std::min(unit, 2 * corner.x / board->size().x);
    const glm::vec2 half = board->size() * share / 2.0F;
    board->stand(pinned_to_view(view, depth, {half.x - corner.x, corner.y - half.y}, share));
  }
  if (Board* board = boards.panel) {
    const glm::vec2 half = board->size() * unit / 2.0F;
    const glm::vec2 centre((corner.x - half.x) * (panel_on_left_ ? -1.0F : 1.0F),
                           0.5F - under_the_toolbar * unit - half.y);
    board->stand(pinned_to_view(view, depth + 0.03F, centre, unit));
  }
  if (Board* board = boards.question) {
    const glm::vec2 fit = 2.0F * corner / board->size();
    board->stand(
        pinned_to_view(view, depth - 0.1F, {0, 0}, std::min({1.15F * unit, fit.x, fit.y})));
  }
}

void EditorPlaces::stand_in_world(const Boards& boards, const pointers::Pick& scene) {
  // Each hangs from its top edge, so that its first rows stay where they are as it grows.
  const auto hang = [&](Board* board, glm::vec2& stood, double yaw, double top, float farthest) {
    constexpr float nearest = 0.35F;
    const glm::vec2 size = board != nullptr ? board->size() : glm::vec2(0);
    if (stood_from_ && std::exchange(stood, size) != size && board != nullptr) {
      const float text = apparent_text_size(size, {head_, "vr"}, visitor_.settings());
      const camera::Pose from{stood_from_->position, stood_from_->yaw + glm::radians(yaw),
                              glm::radians(top) - std::atan(size.y * text / 2)};
      board->stand(stand_before(from, size, text, nearest, farthest, scene));
    }
  };
  hang(boards.toolbar, stood_sizes_[0], 0, -20, 1.1F);
  hang(boards.panel, stood_sizes_[1], panel_on_left_ ? 33 : -33, 16, 1.1F);
  hang(boards.question, stood_sizes_[2], 0, 5, 0.9F);
}

}  // namespace vitrine::shell
