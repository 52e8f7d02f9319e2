#pragma once

#include <map>
#include <memory>
#include <optional>

#include "exhibits/surface/panels/editor_buttons.hpp"
#include "exhibits/surface/panels/legend.hpp"
#include "exhibits/surface/panels/panel.hpp"
#include "exhibits/widgets/slider.hpp"
#include "exhibits/widgets/text_field.hpp"

namespace vitrine::exhibits {

/// The panel on the right: the typed formula, the sliders, the legend, and what the overlays have
/// to say.
class ControlPanel {
 public:
  using Sliders = std::map<std::string, std::unique_ptr<Slider>, std::less<>>;

  /// The spec must outlive the panel.
  ControlPanel(Site& site, const SurfaceSpec& spec);

  static bool is_needed(const SurfaceSpec& spec);

  /// Takes any event, and gives the name and the value of a slider that it moved.
  std::optional<std::pair<std::string, double>> dragged(const pointers::PointerEvent& event);

  /// Takes any event. The text field gets it too.
  std::optional<PanelAction> clicked(const pointers::PointerEvent& event);
  /// Puts the caret in the text field, as a click on it does, unless it is there.
  void start_typing() const;

  /// A slider that the new state still needs stays in the hand that holds it.
  void show(const SurfaceState& state);
  void set_readouts(const std::vector<RichText>& readouts);
  void show_legend(const Drawing& drawing);
  /// Adds `legend`, and to `controls` all but the sliders and the field.
  void report(nlohmann::json& reply) const;

  Panel& panel() { return panel_; }
  /// Null unless the formula may be typed.
  TextField* field() const { return field_.get(); }
  const Sliders& sliders() const { return sliders_; }

 private:
  void place_controls();
  void draw_board();

  const SurfaceSpec& spec_;
  Panel panel_;
  std::unique_ptr<TextField> field_;
  std::unique_ptr<EditorButtons> editor_;
  Sliders sliders_;
  std::vector<std::string> slider_order_;
  std::map<std::string, std::unique_ptr<IconButton>, std::less<>> players_;  // one for each slider
  Legend legend_;
  std::vector<std::string> readout_texts_;
  bool has_point_ = false;
  float controls_height_ = 0;
  float room_for_readouts_ = 0;
  std::vector<render::Part> readouts_;  // down from the origin
  float readouts_height_ = 0;
};

}  // namespace vitrine::exhibits
