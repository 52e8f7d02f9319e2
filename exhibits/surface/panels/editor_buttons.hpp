#pragma once

#include <deque>
#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "exhibits/language/prompts.hpp"
#include "exhibits/surface/panels/panel_action.hpp"
#include "exhibits/widgets/button.hpp"

namespace vitrine::exhibits {

/// What stands under the text field: buttons to add and remove an object, and keys for a visitor
/// who has no keyboard.
class EditorButtons {
 public:
  /// They hang from `top`.
  EditorButtons(const WidgetSite& site, const Prompts& prompts, float top);

  /// Takes any event.
  std::optional<PanelAction> clicked(const pointers::PointerEvent& event);
  bool is_target_of(const pointers::PointerEvent& event) const;

  void set_removable(bool removable);
  void show_keys(bool shown);
  bool shows_keys() const { return !keys_.empty(); }
  float height() const;

  /// Adds their places to `controls`.
  void report(nlohmann::json& reply) const;

 private:
  struct Key {
    Key(const WidgetSite& site, const std::string& label, float width, PanelAction meaning)
        : name(label), action(std::move(meaning)), button(site, label, width) {}

    std::string name;
    PanelAction action;
    Button button;
  };

  void open_keys();

  WidgetSite site_;
  float top_;
  Button add_;
  Button remove_;
  Button opener_;
  std::deque<Key> keys_;
};

}  // namespace vitrine::exhibits
