#include "exhibits/surface/panels/editor_buttons.hpp"

#include <algorithm>

#include "exhibits/surface/panels/panel.hpp"
#include "exhibits/surface/world_json.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float key_row_width = panel_inner_width + 8;  // their margins lie in the padding
constexpr std::string_view erase_key = "⌫";
constexpr std::string_view finish_key = "✓";

const std::vector<std::vector<std::string_view>>& key_rows() {
  static const std::vector<std::vector<std::string_view>> rows{
      {"7", "8", "9", "(", ")", erase_key},  {"4", "5", "6", "*", "/", "^"},
      {"1", "2", "3", "+", "-", "="},        {"0", ".", ",", "<", ">", finish_key},
      {"x", "y", "z", "t", "u", "v"},        {"a", "b", "A", "B", "C", "π"},
      {"sin(", "cos(", "exp(", "ln(", "√("}, {"intersect:", "integral:", "; over:"},
      {"work:", "flux:", "; from:"}};
  return rows;
}

}  // namespace

EditorButtons::EditorButtons(const WidgetSite& site, const Prompts& prompts, float top)
    : site_(site),
      top_(top),
      add_(site, prompts("Add"), key_row_width / 3),
      remove_(site, prompts("Remove"), key_row_width / 3),
      opener_(site, prompts("Keypad"), key_row_width / 3) {
  add_.move_to({-key_row_width / 3, top - panel_row / 2, 0});
  remove_.move_to({0, top - panel_row / 2, 0});
  opener_.move_to({key_row_width / 3, top - panel_row / 2, 0});
}

std::optional<PanelAction> EditorButtons::clicked(const pointers::PointerEvent& event) {
  if (add_.clicked(event)) {
    return PanelAction{PanelAction::Kind::add};
  }
  if (remove_.clicked(event)) {
    return PanelAction{PanelAction::Kind::remove};
  }
  if (opener_.clicked(event)) {
    return PanelAction{shows_keys() ? PanelAction::Kind::finish : PanelAction::Kind::open_keypad};
  }
  for (Key& key : keys_) {
    if (key.button.clicked(event)) {
      return key.action;
    }
  }
  return std::nullopt;
}

void EditorButtons::show_keys(bool shown) {
  if (!shown) {
    keys_.clear();
  } else if (keys_.empty()) {
    open_keys();
  }
  opener_.set_selected(shown);
}

bool EditorButtons::is_target_of(const pointers::PointerEvent& event) const {
  const NodeId target = NodeId::unpacked(event.target());
  return target == opener_.id() ||
         std::ranges::any_of(keys_, [&](const Key& key) { return key.button.id() == target; });
}

void EditorButtons::set_removable(bool removable) {
  remove_.node().tint = glm::vec4(1, 1, 1, removable ? 1 : 0.4F);
}

float EditorButtons::height() const {
  return panel_row * static_cast<float>(1 + (shows_keys() ? key_rows().size() : 0));
}

void EditorButtons::report(nlohmann::json& reply) const {
  nlohmann::json& places = reply["controls"]["editor"];
  places = {{"add", place_json(site_.tree, add_.id())},
            {"remove", place_json(site_.tree, remove_.id())},
            {"keypad", place_json(site_.tree, opener_.id())}};
  for (const Key& key : keys_) {
    places["keys"][key.name] = place_json(site_.tree, key.button.id());
  }
}

void EditorButtons::open_keys() {
  using enum PanelAction::Kind;
  float y = top_ - panel_row / 2;
  for (const std::vector<std::string_view>& row : key_rows()) {
    const float width = key_row_width / static_cast<float>(row.size());
    float x = (width - key_row_width) / 2;
    y -= panel_row;
    for (const std::string_view key : row) {
      const std::string text(key);
      const PanelAction action{key == erase_key    ? erase
                               : key == finish_key ? finish
                                                   : type,
                               key.ends_with(':') ? text + " " : text};
      keys_.emplace_back(site_, text, width, action).button.move_to({x, y, 0});
      x += width;
    }
  }
}

}  // namespace vitrine::exhibits
