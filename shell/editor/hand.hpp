#pragma once

#include "shell/editor/desk.hpp"
#include "shell/editor/drag.hpp"
#include "shell/editor/form_sheet.hpp"
#include "shell/editor/marks.hpp"
#include "shell/layers/layer.hpp"

namespace vitrine::shell {

/// What pointers do to the pieces while editing: a click selects, and a drag moves, turns or
/// resizes. An exhibit's own controls, and whatever is not a piece, are left to the scene.
class EditingHand final : public Layer {
 public:
  /// `desk` must outlive it.
  EditingHand(EditorDesk& desk, FormSheet::Later later) : desk_(desk), later_(std::move(later)) {}

  /// Once a frame, after whatever was left for later.
  void update(bool snaps);
  /// Ends a drag, with no edit. Says whether there was one.
  bool let_go();
  /// Call it before the scene is left or read again.
  void let_go_of_scene();
  /// Call it when the selection or the scene has changed.
  void revise();
  const Drag* drag() const { return drag_.get(); }
  /// Null if nothing is selected.
  const exhibits::Berth* selected_berth() const { return berth_ ? &*berth_ : nullptr; }
  /// What the place of the piece is like, in words; empty if there is nothing to say.
  FormRow status() const;
  std::vector<MenuStop> stops() const;

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  void draw(render::DrawList& list) const override;
  /// So in first person a free mouse is a cursor on pieces, and everywhere while a sheet is open.
  bool is_pinned() const override { return desk_.edits.active() || desk_.question; }
  bool holds_view_still() const override { return false; }

 private:
  bool is_at_work() const;
  /// The exhibit that a target is the body of.
  std::optional<std::string> piece_at(pointers::TargetId target) const;
  std::optional<Knobs> knobs() const;
  void follow_drag(const pointers::PointerEvent& event, const std::string& id, Drag::Kind kind);
  void drop();
  void click_piece(const std::string& id, const glm::vec3& spot, const glm::vec3& seen_at);

  EditorDesk& desk_;
  FormSheet::Later later_;
  Marks marks_;
  std::optional<exhibits::Berth> berth_;
  bool is_resizable_ = false;
  std::optional<exhibits::Objection> objection_;  // to where the selected piece is
  std::unique_ptr<Drag> drag_;
  std::unique_ptr<Drag> dropped_;  // it stays where it was let go until its edit is on show
  std::optional<pointers::PointerId> holder_;
  pointers::TargetId lit_knob_ = pointers::no_target;
  bool snaps_ = true;
};

}  // namespace vitrine::shell
