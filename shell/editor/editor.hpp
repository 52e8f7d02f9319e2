#pragma once

#include <filesystem>
#include <memory>

#include <nlohmann/json_fwd.hpp>

#include "pointers/router.hpp"
#include "shell/editor/errand_watch.hpp"
#include "shell/input/input.hpp"
#include "shell/layers/layer.hpp"

namespace vitrine::exhibits {
class Typesetter;
}

namespace vitrine::shell {

class Bindings;
class EditSession;
class Menu;
class Visitor;

/// The editor that a curator sees: a toolbar, a panel and questions, and a hand among the pieces.
/// It shows while its session is active, and makes every change through that.
class Editor final : public Layer {
 public:
  /// The references must outlive it.
  struct Parts {
    Visitor& visitor;
    EditSession& edits;
    Menu& menu;
    const Bindings& bindings;
    std::function<std::optional<glm::vec3>(const std::string& id, const pointers::Ray&)> spot_on;
    Publisher publisher;         // may be empty
    bool in_kiosk = false;       // then it does nothing at all
    bool offers_folder = false;  // to a user who has opened nothing of their own
  };

  Editor(Parts parts, const exhibits::Typesetter& typesetter);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor() override;

  /// The layer that takes hold of pieces, which belongs behind all that is docked.
  Layer& hand();

  // A frame calls these in order, and routes the pointers before `act`.
  /// Takes its keys, the wheel over its panel and dropped files out of the input.
  void take_input(Input& input);
  /// On a screen, keeps its boards where they are in the view.
  void stand();
  /// Does what its controls have asked for. The scene may be read again.
  void act();
  /// `scene` picks in the exhibition. `bar_share` is of the height of a screen.
  void update(double seconds, float bar_share, const pointers::Pick& scene);

  /// Call it before the scene goes, or is read again.
  void let_go_of_scene();
  /// Whether its panel has the reader's place.
  bool has_panel() const;
  /// What was cut or copied since the last call.
  std::optional<std::string> take_copied();

  /// For a window that is being closed. With edits to lose, it asks the curator first.
  void ask_to_leave();
  /// Once the visit is to end: the exhibition to open next, which is empty for none.
  const std::optional<std::filesystem::path>& leaving_for() const;

  /// What it shows, and where its controls are.
  nlohmann::json report() const;

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override;
  void draw(render::DrawList& list) const override;
  bool is_modal() const override;
  void give_way(bool to_a_modal_layer) override;
  bool is_pinned() const override { return true; }
  bool wants_keyboard() const override;
  void type(const Keystroke& stroke) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vitrine::shell
