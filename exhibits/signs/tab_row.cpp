#include "exhibits/signs/tab_row.hpp"

#include <algorithm>

namespace vitrine::exhibits {

void TabRow::set_labels(std::vector<std::string> labels) {
  if (labels == labels_) {
    return;
  }
  labels_ = std::move(labels);
  buttons_.clear();
  tab_width_ = control_height * site_.text_size;
  for (const std::string& label : labels_) {
    tab_width_ = std::clamp(Button::natural_width(site_.typesetter, label, site_.text_size),
                            tab_width_, std::max(tab_width_, 11 * site_.text_size));
  }
}

void TabRow::show(std::optional<std::size_t> selected, float width, bool stretches) {
  if (labels_.empty() || (!buttons_.empty() && selected == selected_ && width == width_)) {
    return;
  }
  selected_ = selected;
  width_ = width;
  // With fewer than three, there would be no tab on one side of the selected one.
  const std::size_t count =
      std::min(std::max<std::size_t>(static_cast<std::size_t>(width / tab_width_ + 0.01F), 3),
               labels_.size());
  const float share = width / static_cast<float>(count);
  const float each = stretches ? share : std::min(share, tab_width_);
  const std::size_t first =
      std::min(std::max(selected.value_or(0), count / 2) - count / 2, labels_.size() - count);
  // Buttons that can stay do, so that a pointer or a key's mark stays on them.
  if (first != first_ || count != buttons_.size() || each != buttons_.front().size().x) {
    first_ = first;
    buttons_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      buttons_.emplace_back(site_, labels_[first + i], each)
          .move_to({(static_cast<float>(i) + 0.5F) * each, 0, 0});
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    buttons_[i].set_selected(first + i == selected);
  }
}

std::optional<std::size_t> TabRow::clicked(const pointers::PointerEvent& event) {
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    if (buttons_[i].clicked(event) && !buttons_[i].selected()) {
      return first_ + i;
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits
