#include "shell/reader/reader_page.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/wall_shadow.hpp"
#include "exhibits/widgets/plate.hpp"
#include "shell/layers/layer_places.hpp"

namespace vitrine::shell {
namespace {

using exhibits::control_height;

constexpr float page_margin = 1.3F;
constexpr float gutter = control_height + 0.2F;  // for the buttons and the scroll bar
constexpr float line_height = 1.42F;
// The window reaches this far past the text's ends, so that accents and tails are whole.
constexpr float window_padding = 0.3F;

bool is_bare_title(const ReaderPage::Contents& contents) {
  return contents.note.empty() && contents.caption == exhibits::Caption{contents.caption.title};
}

/// A bare title that is short takes no more than its own width.
exhibits::CardStyle page_style(const exhibits::Typesetter& typesetter,
                               const ReaderPage::Contents& contents,
                               const ReaderPage::Shape& shape) {
  exhibits::CardStyle style{.width = shape.width - page_margin - gutter,
                            .text_size = shape.text_size,
                            .theme = contents.theme,
                            .font = contents.font};
  if (is_bare_title(contents)) {
    for (const exhibits::Passage& title :
         exhibits::caption_passages(contents.caption, style).head) {
      style.width = std::min(
          style.width, 1.02F * typesetter.measure(title.text, {.size = shape.text_size}).size.x);
    }
  }
  return style;
}

pointers::TargetId text_target() {
  constexpr pointers::TargetId past_any_button = 0xFFFF;
  return Board::first_target(reader_serial) | past_any_button;
}

}  // namespace

ReaderPage::ReaderPage(const exhibits::Typesetter& typesetter, const Contents& contents,
                       const Shape& shape, std::function<void()> close)
    : theme_(contents.theme),
      text_size_(shape.text_size),
      text_(typesetter, page_style(typesetter, contents, shape)) {
  const exhibits::CardStyle& style = text_.style();
  if (!contents.note.empty()) {
    text_.add(exhibits::passages_of_markdown(contents.note, style), 0);
    text_.add_rule();
  }
  exhibits::CaptionPassages caption = exhibits::caption_passages(contents.caption, style);
  text_.add(std::move(caption.head), 0.8F);
  text_.add(std::move(caption.text), 0.9F);
  text_.add(std::move(caption.foot), 0.9F);

  constexpr float room_for_buttons = 3 * control_height;
  window_ =
      std::min(text_.height(), std::max(shape.greatest_height - 2 * page_margin, room_for_buttons));
  const bool is_slim = is_bare_title(contents) && overflow() == 0;
  const glm::vec2 margin(page_margin, is_slim ? page_margin / 2 : page_margin);
  const glm::vec2 size(page_margin + style.width + (is_slim ? page_margin : gutter),
                       window_ + 2 * margin.y);
  corner_ = (size / 2.0F - margin) * glm::vec2(-1, 1);
  board_ = std::make_unique<Board>(typesetter, size, reader_serial, theme_);
  shadow_ = exhibits::wall_shadow({size, 0.7F});
  if (is_slim) {
    return;
  }
  const glm::vec2 top = (size - gutter) / 2.0F;
  if (overflow() > 0) {
    const auto turn = [this](float pages) {
      return [this, pages] {
        scroll_pages(pages);
        used_ = true;
      };
    };
    board_->add_quiet_button({"up", turn(-1)}, "↑", {top.x, control_height - top.y});
    board_->add_quiet_button({"down", turn(1)}, "↓", {top.x, -top.y});
    track_ = 2 * top.y - 2 * control_height;
  }
  board_->add_quiet_button({"close", std::move(close)}, "×", top);
}

void ReaderPage::scroll_to(float offset) {
  wanted_scroll_ = std::clamp(offset, 0.0F, overflow());
}

void ReaderPage::scroll_lines(float lines) {
  scroll_to(wanted_scroll_ + lines * line_height * text_size_);
}

// A line or two stay in sight, for the eye to find its place by.
void ReaderPage::scroll_pages(float pages) {
  scroll_to(wanted_scroll_ + pages * std::max(window_ - 2 * line_height * text_size_, window_ / 2));
}

std::optional<pointers::Hit> ReaderPage::pick(const pointers::Ray& ray) const {
  std::optional<pointers::Hit> hit = board_->pick(ray);
  if (hit && hit->target == pointers::no_target) {
    hit->target = text_target();
    hit->is_handle = true;
  }
  return hit;
}

std::optional<glm::vec2> ReaderPage::point_along(const pointers::Ray& ray) const {
  const glm::dmat4 to_board = glm::inverse(glm::dmat4(board_->place()));
  const glm::dvec3 origin = to_board * glm::dvec4(ray.origin, 1);
  const glm::dvec3 way = to_board * glm::dvec4(ray.direction, 0);
  if (way.z * origin.z >= 0) {
    return std::nullopt;
  }
  return glm::vec2(origin - way * (origin.z / way.z));
}

float ReaderPage::thumb_length() const {
  return std::max(track_ * window_ / text_.height(), std::min(2.0F, track_ / 2));
}

void ReaderPage::handle(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  if (event.target() != text_target()) {
    board_->handle(event);
    return;
  }
  const std::optional<glm::vec2> point = point_along(event.ray);
  const bool holds = grip_ && grip_->pointer == event.pointer;
  if (event.action == press && point && overflow() > 0) {
    const bool on_bar = point->x > board_->size().x / 2 - gutter;
    grip_ = {event.pointer, point->y, wanted_scroll_,
             on_bar ? overflow() / (thumb_length() - track_) : 1};
  } else if (holds && event.action == drag && point) {
    scroll_to(grip_->scroll + (point->y - grip_->height) * grip_->gearing);
    used_ = true;
  } else if (holds && (event.action == release || event.action == cancel)) {
    grip_.reset();
  }
}

void ReaderPage::update(double seconds) {
  constexpr double easing_seconds = 0.06;
  board_->update(seconds);
  if (shown_scroll_ == wanted_scroll_) {
    return;
  }
  const float left = (shown_scroll_.value_or(wanted_scroll_) - wanted_scroll_) *
                     static_cast<float>(std::exp(-seconds / easing_seconds));
  const bool at_once = seconds <= 0 || grip_ || std::abs(left) < 0.02F;
  const float scroll = shown_scroll_.emplace(at_once ? wanted_scroll_ : wanted_scroll_ + left);

  shown_ = text_.window_on(scroll - window_padding, window_ + 2 * window_padding);
  for (render::Part& part : shown_) {
    part.transform =
        exhibits::moved_to({corner_.x, corner_.y + window_padding, 0}) * part.transform;
  }
  if (overflow() > 0) {
    constexpr float thickness = 0.28F;
    const exhibits::Palette palette = exhibits::palette_of(theme_);
    const glm::vec2 middle((board_->size().x - gutter) / 2, control_height / 2);
    const float thumb = thumb_length();
    const float raised = (track_ - thumb) * (0.5F - scroll / overflow());
    shown_.push_back(exhibits::plate({middle, 0.04F}, {thickness / 3, track_}, 0, palette.rule));
    shown_.push_back(exhibits::plate({middle.x, middle.y + raised, 0.08F}, {thickness, thumb},
                                     thickness / 2, palette.quiet_ink));
  }
}

void ReaderPage::draw(render::DrawList& list) const {
  list.world.push_back(
      {{shadow_.mesh, shadow_.material, board_->place() * exhibits::moved_to({0, 0, -0.15F})},
       {1, 1, 1, 0.4F}});
  board_->draw(list);
  for (const render::Part& part : shown_) {
    list.world.push_back({{part.mesh, part.material, board_->place() * part.transform}});
  }
}

}  // namespace vitrine::shell
