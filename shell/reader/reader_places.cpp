#include "shell/reader/reader_places.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/scene/framing.hpp"
#include "shell/menu/placement.hpp"

namespace vitrine::shell {
namespace {

constexpr float screen_text = 15.0F / 720;
constexpr float screen_edge = 0.016F;
constexpr float headset_unit = 0.022F;  // a metre from the eye, where a button is then 3 degrees

/// Level, and towards the piece. Its height is 2, so a rectangle in it is of half tangents.
render::View view_towards(const PieceToFrame& subject, const camera::Pose& head) {
  const camera::Pose gaze = camera::looking_at(head.position, subject.viewpoint.target);
  return {camera::world_from_eye({head.position, gaze.yaw})};
}

float right_edge_angle(const PieceToFrame& subject, const render::Box& box,
                       const camera::Pose& head) {
  const ViewRect rect = rect_in_view(view_towards(subject, head), box, subject.world_from_exhibit);
  return std::atan(std::max(2 * rect.max.x, subject.fills_view ? exhibits::half_view().x : 0));
}

}  // namespace

ReaderDock::ReaderDock(glm::ivec2 size, float text_scale, const TakenView& taken)
    : aspect_(static_cast<float>(size.x) / static_cast<float>(std::max(size.y, 1))),
      text_scale_(text_scale),
      taken_(taken),
      upright_(aspect_ < 1.05F),
      // Its buttons and margins grow less than its text, which needs the room.
      unit_(screen_text * std::min(text_scale, 1.2F)) {
  // The piece keeps enough for half of the view.
  constexpr float most = 0.42F;
  constexpr float hint_line = 0.06F;
  room_ = ViewRect::whole(aspect_);
  room_.min += screen_edge;
  room_.max -= screen_edge;
  if (upright_) {
    room_.min.y = std::max(room_.min.y, taken.bar.y - 0.5F);
    room_.max.y = std::max(most - 0.5F, room_.min.y + 0.24F);
  } else {
    room_.min.y = std::max(taken.bar.y, hint_line * text_scale) - 0.5F;
    room_.max.y = std::min(room_.max.y, 0.5F - taken.corner_button);
    room_.min.x = std::max(room_.max.x - 24 * screen_text * text_scale, (0.5F - most) * aspect_);
  }
}

ReaderPage::Shape ReaderDock::shape() const {
  constexpr float narrowest = 10;
  const glm::vec2 size = room_.size() / unit_;
  return {std::max(size.x, narrowest), size.y, screen_text * text_scale_ / unit_};
}

ViewRect ReaderDock::page_rect(glm::vec2 size) const {
  size *= unit_;
  const float foot =
      upright_ ? room_.min.y : std::max(room_.min.y, std::min(-size.y / 2, room_.max.y - size.y));
  return {{room_.max.x - size.x, foot}, {room_.max.x, foot + size.y}};
}

ViewRect ReaderDock::tab_rect(glm::vec2 size) const {
  const glm::vec2 corner(room_.max.x + screen_edge / 2,
                         std::max(taken_.bar.y, screen_edge / 2) - 0.5F);
  return {corner - glm::vec2(size.x * unit_, 0), corner + glm::vec2(0, size.y * unit_)};
}

ViewRect ReaderDock::free_part(std::optional<glm::vec2> page) const {
  constexpr float mere_corner = 0.3F;
  ViewRect free = ViewRect::whole(aspect_);
  free.min.y += taken_.bar.x > mere_corner ? std::min(taken_.bar.y, 0.6F) : 0;
  if (page && upright_) {
    free.min.y = std::min(page_rect(*page).max.y, 0.3F);
  } else if (page) {
    free.max.x = page_rect(*page).min.x;
  }
  return free;
}

float ReaderDock::subtitle_size() const {
  return text_scale_ * std::min(1.25F * screen_text, aspect_ / 28);
}

ViewRect ReaderDock::piece_part(std::optional<glm::vec2> page) const {
  constexpr float longest_phrase = 52;  // in ems
  ViewRect part = free_part(page);
  if (taken_.subtitles) {
    const float lines = std::ceil(longest_phrase * subtitle_size() / (0.9F * part.size().x));
    part.min.y += std::min((1.35F * lines + 1.2F) * subtitle_size(), part.size().y / 2);
  }
  return part;
}

ReaderPage::Shape shape_in_headset(float text_scale) {
  return {.width = 19, .greatest_height = 27, .text_size = 1.09F * std::max(text_scale, 0.9F)};
}

std::optional<glm::mat4> stand_beside(const PieceToFrame& subject, const camera::Pose& head,
                                      glm::vec2 size, bool insist, const pointers::Pick& scene) {
  constexpr float gap = glm::radians(1.0F);
  constexpr float least_aside = glm::radians(25.0F);  // a small piece needs air round it
  constexpr float comfortable = glm::radians(34.5F);
  constexpr float farthest_round = glm::radians(62.0F);
  constexpr float lowest_foot = glm::radians(-23.0F);  // the bar's row is below
  const glm::vec2 half = glm::atan(size * headset_unit / 2.0F);
  const float past_piece = right_edge_angle(subject, subject.with_controls, head) + gap + half.x;
  const float past_frame = right_edge_angle(subject, subject.with_frame, head) + 3 * gap + half.x;
  if (past_piece > farthest_round && !insist) {
    return std::nullopt;
  }
  const float aside = past_piece > farthest_round
                          ? comfortable
                          : std::max(past_piece, std::clamp(past_frame, least_aside, comfortable));
  camera::Pose from = camera::looking_at(head.position, subject.viewpoint.target);
  from.yaw -= aside;
  from.pitch = std::clamp<double>(from.pitch, std::min(lowest_foot + half.y, 0.0F), 0);
  return stand_before(from, size, headset_unit, 0.35F, 1.3F, scene);
}

bool hides_piece(const Board& board, const PieceToFrame& subject, const camera::Pose& head) {
  constexpr float sway = glm::radians(2.0F);
  const glm::vec3 half(board.size() / 2.0F, 0);
  const ViewRect rect = rect_in_view(view_towards(subject, head), {-half, half}, board.place());
  return std::atan(2 * rect.min.x) < right_edge_angle(subject, subject.with_controls, head) - sway;
}

}  // namespace vitrine::shell
