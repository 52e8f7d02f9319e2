// What the reader tells a script.
#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

#include "shell/reader/reader.hpp"

namespace vitrine::shell {
namespace {

glm::vec2 pixel_at(const glm::vec2& point, const glm::vec2& size) {
  return glm::round(size / 2.0F + point * glm::vec2(size.y, -size.y));
}

/// Left, top, right and bottom.
nlohmann::json pixels_of(const ViewRect& rect, const glm::vec2& size) {
  if (rect.min.x > rect.max.x) {
    return nullptr;
  }
  const glm::vec2 low = pixel_at(rect.min, size);
  const glm::vec2 high = pixel_at(rect.max, size);
  return {low.x, high.y, high.x, low.y};
}

}  // namespace

std::string_view Reader::state_name() const {
  constexpr std::array<std::string_view, 4> names{"none", "closed", "folded", "open"};
  return names.at(static_cast<std::size_t>(state_));
}

nlohmann::json Reader::report() const {
  const render::View view = visitor_.flat_view();
  const glm::vec2 size = visitor_.size();
  nlohmann::json reply{{"state", state_name()},
                       {"open", state_ == State::open},
                       {"text", page_ ? page_->words() : ""},
                       {"scroll", nullptr},
                       {"text_size", nullptr},
                       {"rectangle", nullptr},
                       {"corners", nullptr},
                       {"piece", nullptr},
                       {"controls", nlohmann::json::object()},
                       {"pixels", nlohmann::json::object()}};
  if (subject_ && dock_) {
    reply["piece"] =
        pixels_of(rect_in_view(view, subject_->piece, subject_->world_from_exhibit), size);
  }
  const Board* board = shown_board();
  if (board == nullptr) {
    return reply;
  }
  for (const MenuStop& stop : board->stops()) {
    reply["controls"][stop.name] = {stop.point.x, stop.point.y, stop.point.z};
    if (dock_) {
      const glm::vec2 pixel =
          pixel_at(rect_in_view(view, {stop.point, stop.point}, glm::mat4(1)).min, size);
      reply["pixels"][stop.name] = {pixel.x, pixel.y};
    }
  }
  if (state_ != State::open) {
    return reply;
  }
  if (page_->overflow() > 0) {
    reply["scroll"] = page_->scroll() / page_->overflow();
  }
  for (const glm::vec2 side : {glm::vec2(-1, 1), {1, 1}, {1, -1}, {-1, -1}}) {
    const glm::vec3 corner = board->place() * glm::vec4(side * board->size() / 2.0F, 0, 1);
    reply["corners"].push_back({corner.x, corner.y, corner.z});
  }
  if (dock_) {
    reply["rectangle"] = pixels_of(dock_->page_rect(board->size()), size);
    reply["text_size"] = std::round(page_->text_size() * dock_->unit() * size.y * 10.0) / 10;
  }
  return reply;
}

}  // namespace vitrine::shell
