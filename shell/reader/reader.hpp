#pragma once

#include <memory>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "shell/layers/layer.hpp"
#include "shell/reader/reader_places.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// The whole caption of the exhibit in focus, beside it: docked on a screen, whose lens it fits to
/// what is left, and standing in the world in a headset. Where it would cover the piece it folds
/// away. Closed or folded, it leaves a tab that opens it again.
class Reader final : public Layer {
 public:
  /// Both must outlive it.
  Reader(Visitor& visitor, const exhibits::Typesetter& typesetter);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() override = default;

  /// If it is folded, the visitor glides back to where it has room.
  void open();
  /// It stays closed from one exhibit to the next.
  void close();
  /// As for a new visitor.
  void reset();
  /// Call it when the exhibition has been read again.
  void revise() { ++readings_; }
  /// Null unless it is open.
  ReaderPage* page() const { return state_ == State::open ? page_.get() : nullptr; }

  /// Takes its key, and the wheel and keys that scroll it, out of a frame's input. True if the
  /// visitor has scrolled it, by these or by a pointer.
  bool take_input(Input& input);
  /// Once a frame, after the bar. It moves the lens. `scene` picks in the exhibition.
  void update(double seconds, const TakenView& taken, const pointers::Pick& scene);
  /// On a screen, keeps it where it is in the view.
  void stand();
  /// What it and the bar leave of a screen. It is empty in a headset.
  ViewRect free_part() const;

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override;
  void draw(render::DrawList& list) const override;
  void give_way(bool to_a_modal_layer) override { giving_way_ = to_a_modal_layer; }
  bool is_pinned() const override { return true; }

  // reader_report.cpp
  /// "none", "closed", "folded" or "open".
  std::string_view state_name() const;
  nlohmann::json report() const;

 private:
  enum class State { none, closed, folded, open };

  /// All that the boards depend on, but for the note.
  struct Look {
    unsigned readings = 0;
    const exhibits::ExhibitSpec* exhibit = nullptr;
    ReaderPage::Shape shape;

    bool operator==(const Look&) const = default;
  };

  void remake(const exhibits::FocusedExhibit& focused, const ReaderPage::Shape& shape);
  bool is_wanted(const exhibits::FocusedExhibit& focused) const;
  /// These two say whether the page has room.
  bool dock(double seconds, const TakenView& taken, bool wanted);
  bool stand_in_world(double seconds, bool wanted, const pointers::Pick& scene);
  /// A label that would be partly behind the page is taken down meanwhile.
  void clear_label(const std::optional<exhibits::FocusedExhibit>& focused);
  Board* shown_board() const;
  float text_scale() const;
  bool is_under(const glm::vec2& pixel) const;

  Visitor& visitor_;
  const exhibits::Typesetter& typesetter_;
  State state_ = State::none;
  bool closed_ = false;
  bool asked_for_ = false;  // at this exhibit
  bool wants_room_ = false;
  bool giving_way_ = false;
  bool shows_tab_ = false;
  unsigned readings_ = 0;
  Look made_for_;
  std::string exhibit_id_;
  std::string note_;
  std::optional<PieceToFrame> subject_;
  std::unique_ptr<ReaderPage> page_;
  std::unique_ptr<Board> tab_;
  std::optional<ReaderDock> dock_;  // on a screen
  exhibits::NodeId cleared_label_;
  // In a headset:
  std::optional<glm::dvec3> stood_from_;
  bool has_place_ = false;
  glm::dvec3 head_{0};
  double still_seconds_ = 0;
};

}  // namespace vitrine::shell
