#pragma once

#include "exhibits/scene/site.hpp"
#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

/// The place under a hung piece for one row of widgets, with room above it for subtitles if they
/// are wanted. Its nodes go when it does, so it must outlive the widgets.
class ControlBoard {
 public:
  struct Layout {
    glm::vec2 piece{1};  // its size
    bool has_subtitles = false;

    /// Legible from the piece's viewpoint, at the usual text size.
    float text_size() const;
    /// For `HungPiece`.
    glm::vec2 size(float text_scale = 1) const;
  };

  /// `room` is `HungPiece::controls`. Larger text takes more, which the site is told of.
  ControlBoard(Site& site, const Layout& layout, const render::Box& room, float text_scale);
  ControlBoard(const ControlBoard&) = delete;
  ControlBoard& operator=(const ControlBoard&) = delete;
  ~ControlBoard() { site_.tree.despawn(node_); }

  float text_scale() const { return text_scale_; }
  /// Its origin is the middle of the row.
  WidgetSite row() const { return {site_.tree, site_.typesetter, row_, text_size_}; }
  float row_width() const { return width_ - text_size_ / 2; }

  /// Empty words take the subtitle down.
  void show_subtitle(const std::string& words);

 private:
  Site& site_;
  float text_scale_;
  float text_size_;
  float width_;
  NodeId node_;
  NodeId row_;
  NodeId subtitle_;
  std::string words_;
};

}  // namespace vitrine::exhibits
