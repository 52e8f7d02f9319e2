#pragma once

#include "pointers/router.hpp"
#include "shell/reader/reader_page.hpp"
#include "shell/visitor/framing.hpp"

// Where the reader stands, so that it covers neither the piece nor another control.
namespace vitrine::shell {

/// What others have taken of a screen, as shares of its width and height.
struct TakenView {
  glm::vec2 bar{0};         // at the bottom right
  float corner_button = 0;  // at the top right
  bool subtitles = false;   // whether a narration needs room for its words
  bool by_menu = false;     // which stands in the world, and so needs the usual lens
  bool by_zoom = false;     // the piece itself has all of it
  bool by_panel = false;    // the editor's, which stands where the reader would
};

/// On the right of a screen, or along the foot of an upright one.
class ReaderDock {
 public:
  ReaderDock(glm::ivec2 size, float text_scale, const TakenView& taken);

  /// The share of the view's height that is one text size of its boards.
  float unit() const { return unit_; }
  ReaderPage::Shape shape() const;
  /// For boards of these sizes.
  ViewRect page_rect(glm::vec2 size) const;
  ViewRect tab_rect(glm::vec2 size) const;
  /// What is left to the piece and its subtitles, with a page of this size or none.
  ViewRect free_part(std::optional<glm::vec2> page) const;
  /// The same without the subtitles, which lie along its foot.
  ViewRect piece_part(std::optional<glm::vec2> page) const;
  float subtitle_size() const;

 private:
  float aspect_;
  float text_scale_;
  TakenView taken_;
  bool upright_;
  float unit_;
  ViewRect room_;  // the most that the page may have
};

ReaderPage::Shape shape_in_headset(float text_scale);

/// To the right of the piece as `head` sees it, and nearer than whatever is there. Nothing if the
/// piece is too wide to leave it a place, unless it must `insist`.
std::optional<glm::mat4> stand_beside(const PieceToFrame& subject, const camera::Pose& head,
                                      glm::vec2 size, bool insist, const pointers::Pick& scene);

/// Whether the head has moved so that a board that stood beside the piece is before it.
bool hides_piece(const Board& board, const PieceToFrame& subject, const camera::Pose& head);

}  // namespace vitrine::shell
