#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/widgets/button.hpp"

namespace vitrine::exhibits {

/// One row of tabs for a screen, to the right of its node's origin. Of more than fit, it shows
/// those about the selected one.
class TabRow {
 public:
  /// The site's parent is the row's own node.
  explicit TabRow(const WidgetSite& site) : site_(site) {}

  void set_labels(std::vector<std::string> labels);
  /// The width that shows them all.
  float natural_width() const { return tab_width_ * static_cast<float>(labels_.size()); }
  /// If `stretches`, the tabs fill the width.
  void show(std::optional<std::size_t> selected, float width, bool stretches = false);
  /// Takes any event, and says which tab it clicked, other than the selected one.
  std::optional<std::size_t> clicked(const pointers::PointerEvent& event);
  Node& node() const { return site_.tree[site_.parent]; }

 private:
  WidgetSite site_;
  std::vector<std::string> labels_;
  float tab_width_ = 0;
  float width_ = 0;
  std::optional<std::size_t> selected_;
  std::size_t first_ = 0;
  std::deque<Button> buttons_;
};

}  // namespace vitrine::exhibits
