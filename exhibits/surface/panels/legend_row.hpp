#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/maths/plot/result.hpp"
#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

/// An object's colour and what is said of it, as one control. It hangs from its origin, which is
/// at its top left.
class LegendRow : public Widget {
 public:
  LegendRow(const WidgetSite& site, float width) : Widget(site, Touch::button), width_(width) {}

  /// It is lettered again only if that would make a difference.
  void show(const maths::ObjectResult& object, std::vector<std::string> lines);
  /// Takes any event, and says whether it was a click on this row.
  bool clicked(const pointers::PointerEvent& event);

  glm::vec2 size() const { return {width_, height_}; }
  const std::vector<std::string>& lines() const { return lines_; }

 private:
  void draw(const std::optional<maths::FieldKey>& key);
  /// Returns its height.
  float draw_key(std::vector<render::Part>& parts, const maths::FieldKey& key,
                 const glm::vec3& corner) const;

  float width_;
  float height_ = 0;
  std::vector<std::string> lines_;
  std::uint32_t rgb_ = 0;
  bool hidden_ = false;
  double greatest_ = 0;  // of the key
};

}  // namespace vitrine::exhibits
