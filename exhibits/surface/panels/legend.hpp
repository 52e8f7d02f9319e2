#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/surface/panels/icon_button.hpp"
#include "exhibits/surface/panels/legend_row.hpp"
#include "exhibits/surface/panels/panel_action.hpp"
#include "exhibits/widgets/button.hpp"

namespace vitrine::exhibits {

/// A row for each listed object, which switches it on and off. A long list has pages.
class Legend {
 public:
  /// The spec must outlive it.
  Legend(const WidgetSite& site, const SurfaceSpec& spec);

  void show(const Drawing& drawing);
  /// Hangs a page of it from `top`, and returns its height. With no room it is put away.
  float place(float top, float room);

  /// Takes any event.
  std::optional<PanelAction> clicked(const pointers::PointerEvent& event);
  /// Adds `legend`, and the places of its controls to `controls`.
  void report(nlohmann::json& reply) const;

 private:
  struct Entry {
    std::string id;
    std::unique_ptr<LegendRow> row;
    std::unique_ptr<IconButton> pencil;  // if the plot is editable
  };

  /// One past the last entry of the page that starts at `first`.
  std::size_t page_end(std::size_t first, float room) const;

  WidgetSite site_;
  const SurfaceSpec& spec_;
  std::vector<Entry> entries_;
  Button more_;
  std::size_t first_ = 0;  // of the page
  std::size_t end_ = 0;
  std::string edited_;
  bool turns_to_edited_ = false;
};

}  // namespace vitrine::exhibits
