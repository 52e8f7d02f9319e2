#pragma once

#include <deque>
#include <variant>

#include "exhibits/surface/panels/panel.hpp"
#include "exhibits/widgets/button.hpp"

namespace vitrine::exhibits {

enum class ViewToggle { from_above, see_through };

/// The panel on the left: the caption, the presets and the toggles.
class LessonPanel {
 public:
  using Choice = std::variant<const SurfacePreset*, Overlay, ViewToggle>;

  struct Entry {
    Entry(const WidgetSite& site, const std::string& label, float width, Choice meaning);

    std::string title;
    Choice choice;
    Button button;
  };

  /// The spec must outlive the panel.
  LessonPanel(Site& site, const SurfaceSpec& spec);

  static bool is_needed(const SurfaceSpec& spec);

  /// Takes any event, and gives what it chose.
  std::optional<Choice> chosen(const pointers::PointerEvent& event);

  /// Lights the toggles that are on, and the preset that the state is.
  void show(const SurfaceState& state);

  Panel& panel() { return panel_; }
  const std::deque<Entry>& entries() const { return entries_; }
  bool caption_is_shortened() const { return caption_is_shortened_; }

 private:
  /// Two to a row where both labels fit.
  void add_rows(const std::vector<std::pair<std::string, Choice>>& choices, ButtonLook look);

  Panel panel_;
  std::deque<Entry> entries_;
  float rows_height_ = 0;
  bool caption_is_shortened_ = false;
};

}  // namespace vitrine::exhibits
