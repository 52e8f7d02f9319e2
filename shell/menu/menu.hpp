#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "camera/pose.hpp"
#include "config/settings.hpp"
#include "exhibits/language/prompts.hpp"
#include "pointers/router.hpp"
#include "render/draw_list.hpp"
#include "shell/layers/layer.hpp"

namespace vitrine::exhibits {
class Typesetter;
}

namespace vitrine::shell {

/// The visitor, as the menu needs to know them.
struct MenuView {
  camera::Pose eye;
  std::string_view mode;  // "orbit", "fps" or "vr"
  double aspect = 1;      // of a screen: its width over its height
  exhibits::Prompts prompts;
};

/// A control, for pointers that step from one to the next.
struct MenuStop {
  std::string name;  // its setting's, followed by "=word" for a choice; else "mode=fps" or "close"
  pointers::TargetId target = pointers::no_target;
  glm::vec3 point{0};  // in the world: a button's middle, or a slider's knob
  bool is_handle = false;
};

/// Each as a small box that faces the eye.
std::vector<exhibits::ControlPlace> places_of(const std::vector<MenuStop>& stops,
                                              const camera::Pose& eye);

/// The visitor's own settings and the choice of mode, on a panel that stands in the world. In a
/// headset a small dock waits below the line of sight, and opens it for any pointer. A frame calls
/// `pick` and `handle` through the router, then `update`, then `draw`.
class Menu : public Layer {
 public:
  /// Changes take effect in `settings` and are saved in `preferences`. Both references must outlive
  /// the menu.
  Menu(const exhibits::Typesetter& typesetter, config::Settings& settings,
       std::filesystem::path preferences);
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  ~Menu() override;

  /// The panel appears at the next `update`, in front of the visitor and of whatever they face.
  void open();
  void close();
  /// A panel that is open but out of sight is fetched, and not closed.
  void toggle();
  bool is_open() const;
  /// From now on it saves nothing, and offers no other mode.
  void serve_kiosk();
  /// Closes it, and forgets what the last visitor asked for.
  void reset();

  /// The mode whose button was clicked since the last call. The panel closes once the mode changes.
  std::optional<std::string> take_mode_request();
  /// Whether the editor's button was clicked since the last call, which closes the panel.
  bool take_edit_request();
  /// Shows a sentence on the open panel, such as why a mode could not be entered.
  void show_notice(std::string_view text);

  /// The radians to the left that the dock's buttons have asked for since the last call.
  double take_turn();
  /// While the gaze is the pointer, the dock has a switch that keeps it from pressing the
  /// exhibition.
  void set_gazing(bool gazing);
  bool gaze_paused() const;

  /// Whether a target is the menu's. None of them is a target of the exhibition.
  static bool owns(pointers::TargetId target);
  /// What the ray meets first: the menu, or else `behind`, which is what it meets without it.
  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  /// Takes any event, and says whether it was the menu's.
  bool handle(const pointers::PointerEvent& event) override;
  /// Of the open panel in reading order, or else of the dock.
  std::vector<MenuStop> stops() const;

  /// `scene` picks in the exhibition. The panel closes when the visitor leaves it behind.
  void update(const MenuView& view, double seconds, const pointers::Pick& scene);
  void draw(render::DrawList& list) const override;
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override;
  bool is_modal() const override { return is_open(); }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vitrine::shell
