#pragma once

#include <functional>

#include "exhibits/scene/hover_glow.hpp"
#include "exhibits/widgets/button.hpp"
#include "exhibits/widgets/slider.hpp"
#include "shell/menu/menu.hpp"

namespace vitrine::shell {

/// Widgets on a plate, in a scene tree of their own, so that they outlast any scene. Lengths
/// are in text sizes, from the plate's middle, with +Y up.
class Board {
 public:
  struct Key {
    std::string name;
    std::function<void()> click;
    std::function<bool()> selected;  // may be empty
  };
  struct Dial {
    std::string name;
    std::function<double()> value;
    /// Called when the knob is let go, so that a setting cannot move the slider that is being held.
    std::function<void(double)> choose;
  };

  /// Its targets are never those of a board with another `serial`, nor of an exhibition.
  Board(const exhibits::Typesetter& typesetter, glm::vec2 size, std::uint32_t serial,
        exhibits::Theme theme = exhibits::Theme::dark);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  static pointers::TargetId first_target(std::uint32_t serial);
  static bool is_board_target(pointers::TargetId target);
  static bool has_serial(pointers::TargetId target, std::uint32_t serial);

  /// Text that is wider than `room` is set smaller, and on two lines if need be.
  void add_text(std::string_view text, glm::vec2 left, float room, float size = 1,
                const exhibits::TextStyle& style = {});
  void add_block(const exhibits::TextBlock& block, glm::vec2 at, float lift = 0);
  void add_part(render::Part part) { tree_[root_].parts.push_back(std::move(part)); }
  void add_rule(float y, float width);
  void add_button(Key key, std::string label, glm::vec2 left, float width);
  /// A square button that shows only its sign until it is pointed at.
  void add_quiet_button(Key key, std::string sign, glm::vec2 centre);
  /// A part of the plate that takes presses, for an owner who draws it and follows its events.
  pointers::TargetId add_area(std::string name, glm::vec2 centre, glm::vec2 size);
  void add_slider(Dial dial, const exhibits::SliderScale& scale, std::string unit, glm::vec2 left,
                  float width);
  /// Replaces the small print along the bottom.
  void set_footnote(std::string_view text, bool urgent);

  glm::vec2 size() const { return size_; }
  void stand(const glm::mat4& world_from_board) { tree_[root_].transform = world_from_board; }
  const glm::mat4& place() const { return tree_[root_].transform; }
  bool held() const;
  /// Whether a point of the world lies on the plate.
  bool covers(const glm::vec3& point) const;

  std::optional<pointers::Hit> pick(const pointers::Ray& ray) const;
  void handle(pointers::PointerEvent event);
  std::vector<MenuStop> stops() const;
  /// Shows what the keys and dials now say, whoever changed it.
  void update(double seconds);
  void draw(render::DrawList& list) const;

 private:
  struct PlacedKey {
    Key key;
    std::unique_ptr<exhibits::Button> button;
  };
  struct PlacedDial {
    Dial dial;
    std::unique_ptr<exhibits::Slider> slider;
    std::optional<pointers::PointerId> holder;
    bool moved = false;
  };
  exhibits::WidgetSite site() { return {tree_, typesetter_, root_, 1, theme_}; }
  exhibits::Palette palette() const { return exhibits::palette_of(theme_); }
  pointers::TargetId target_of(exhibits::NodeId node) const { return stamp_ | node.index; }
  static void follow_dial(PlacedDial& placed, const pointers::PointerEvent& event);

  const exhibits::Typesetter& typesetter_;
  glm::vec2 size_;
  exhibits::Theme theme_;
  pointers::TargetId stamp_;
  exhibits::SceneTree tree_;
  exhibits::NodeId root_;
  exhibits::NodeId footnote_;
  exhibits::HoverGlow glow_;
  std::vector<PlacedKey> keys_;
  std::vector<PlacedDial> dials_;
  std::vector<std::pair<std::string, exhibits::NodeId>> areas_;
};

}  // namespace vitrine::shell
