// The reader as a layer, and its keys.
#include "shell/layers/layer_places.hpp"
#include "shell/reader/reader.hpp"

namespace vitrine::shell {

Board* Reader::shown_board() const {
  if (giving_way_) {
    return nullptr;
  }
  return state_ == State::open ? &page_->board() : shows_tab_ ? tab_.get() : nullptr;
}

bool Reader::is_under(const glm::vec2& pixel) const {
  const glm::vec2 size = visitor_.size();
  const glm::vec2 at = (pixel - size / 2.0F) * glm::vec2(1, -1) / size.y;
  return dock_ && dock_->page_rect(page_->board().size()).overlaps({at, at});
}

bool Reader::take_input(Input& input) {
  constexpr float lines_per_notch = 3;
  Intent& intent = input.intent;
  if (std::ranges::count(intent.begun, Action::reader) > 0 && state_ != State::none) {
    state_ == State::open ? close() : open();
  }
  if (state_ != State::open || giving_way_) {
    return false;
  }
  const float before = page_->scroll();
  MouseInput& mouse = input.mouse;
  if (mouse.wheel != 0 && (mouse.captured || (mouse.position && is_under(*mouse.position)))) {
    page_->scroll_lines(-lines_per_notch * mouse.wheel);
    // A captured mouse cannot say what it means, so the wheel is the reader's while that can move.
    if (!mouse.captured || page_->scroll() != before) {
      mouse.wheel = 0;
    }
  }
  if (page_->overflow() > 0) {
    for (const Action action : {Action::look_up, Action::look_down}) {
      const auto presses = static_cast<float>(std::erase(intent.begun, action));
      page_->scroll_pages(action == Action::look_down ? presses : -presses);
      intent.held.set(action, false);
    }
  }
  return page_->take_use() || page_->scroll() != before;
}

std::optional<pointers::Hit> Reader::pick(const pointers::Ray& ray,
                                          const std::optional<pointers::Hit>& behind) const {
  const Board* board = shown_board();
  if (board == nullptr) {
    return behind;
  }
  std::optional<pointers::Hit> hit = state_ == State::open ? page_->pick(ray) : board->pick(ray);
  if (hit && hit->target == pointers::no_target) {
    hit->target = Board::first_target(reader_tab_serial);
  }
  return hit && (!behind || hit->distance < behind->distance) ? hit : behind;
}

bool Reader::handle(const pointers::PointerEvent& event) {
  const bool on_page = Board::has_serial(event.target(), reader_serial);
  const bool on_tab = Board::has_serial(event.target(), reader_tab_serial);
  if (on_page && page_) {
    page_->handle(event);
  } else if (on_tab && tab_) {
    tab_->handle(event);
  }
  return on_page || on_tab;
}

std::vector<exhibits::ControlPlace> Reader::controls(const camera::Pose& /*eye*/) const {
  const Board* board = shown_board();
  if (board == nullptr) {
    return {};
  }
  std::vector<exhibits::ControlPlace> places;
  for (const MenuStop& stop : board->stops()) {
    const glm::vec3 half(glm::vec2(exhibits::control_height / 2), 0);
    glm::mat4 place = board->place();
    place[3] = {stop.point, 1};
    places.push_back({stop.target, false, stop.point, {-half, half}, place});
  }
  return places;
}

void Reader::draw(render::DrawList& list) const {
  if (const Board* board = shown_board()) {
    state_ == State::open ? page_->draw(list) : board->draw(list);
  }
}

}  // namespace vitrine::shell
