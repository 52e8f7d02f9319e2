#pragma once

#include "shell/menu/board.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// Where the editor's boards stand. On a screen they are docked: the toolbar along the top, and the
/// panel where the reader would be. In a headset they are put down before the head once it rests.
class EditorPlaces {
 public:
  /// Those that show; any may be null.
  struct Boards {
    Board* toolbar = nullptr;
    Board* panel = nullptr;
    Board* question = nullptr;
  };

  /// `visitor` must outlive it.
  explicit EditorPlaces(const Visitor& visitor) : visitor_(visitor) {}

  /// Of the height of a screen, what the bar takes at its foot.
  void leave_to_bar(float share) { bar_share_ = share; }
  /// In text sizes: the panel's width, and the most for its height.
  glm::vec2 panel_room() const;
  /// Takes the panel to the other side if it would hide this piece, which may be null. In a
  /// headset, it also fetches the boards.
  void make_way_for(const exhibits::Berth* piece);
  /// Once a frame. It says whether the boards have anywhere to stand.
  bool follow_head(double seconds);
  /// This one is for a headset, and the next for a screen. `scene` picks in the exhibition.
  void stand_in_world(const Boards& boards, const pointers::Pick& scene);
  void dock(const Boards& boards) const;

 private:
  float aspect() const;
  float text_share() const;

  const Visitor& visitor_;
  float bar_share_ = 0;
  bool panel_on_left_ = false;
  camera::Pose head_;
  double still_seconds_ = 0;
  std::optional<camera::Pose> stood_from_;
  std::array<glm::vec2, 3> stood_sizes_{};  // of the boards as they were last stood in a headset
};

}  // namespace vitrine::shell
