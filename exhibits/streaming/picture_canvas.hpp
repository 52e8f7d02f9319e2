#pragma once

#include <map>
#include <memory>
#include <optional>

#include "exhibits/cache/prepared.hpp"
#include "exhibits/scene/site.hpp"
#include "exhibits/streaming/tile_choice.hpp"
#include "exhibits/streaming/zoom.hpp"

namespace vitrine::exhibits {

class TileSet;

/// The size of a picture of that shape in that room, which it fills if it nearly does.
glm::vec2 fitted_within(const glm::vec2& room, const glm::vec2& shape);

/// A picture or a page on a wall, which can be looked into down to its own pixels. Its exhibit
/// gives it an image of the whole, and it adds tiles wherever the shell tells it that an eye needs
/// more. Only the scene's thread calls it.
class PictureCanvas {
 public:
  /// `node` faces +Z from the picture's middle. It is blank until something is shown.
  PictureCanvas(Site& site, NodeId node, const glm::vec2& size);

  /// A picture of another shape is fitted inside the size.
  void show(const Source& source, const GradedPicture& picture, int page = 0);

  // The zoom is its exhibit's state, which the shell shows while that has the focus.
  const std::optional<Zoom>& zoom() const { return zoom_; }
  void set_zoom(const std::optional<Zoom>& zoom) { zoom_ = zoom; }
  /// Throws CommandError.
  std::optional<Zoom> zoom_after(const ExhibitChange& change) const {
    return changed_zoom(zoom_, change);
  }
  /// Adds "zoom", if there is one.
  void write_state(ExhibitState& state, StateTime when) const;

  // For the shell. All but the first need something to be shown.
  bool is_shown() const { return tiles_ != nullptr; }
  glm::ivec2 pixels() const;
  /// On the wall. Its Z leads into that.
  glm::dmat4 world_from_uv() const;
  /// In each frame in which it is looked at, call one of these two. This one is for the wall.
  void sharpen_for(std::span<const render::View> views, int height);
  /// This one adds a copy, wherever the sight puts it.
  void enlarge(const PictureSight& sight, std::vector<render::Part>& parts);
  /// Call it when it is no longer looked at.
  void let_go_of_tiles();
  std::size_t tile_count() const;

 private:
  /// A place, and the tile that is drawn there. A level of -1 stands for the whole image.
  using Patch = std::pair<TileId, TileId>;

  /// Asks for the chosen tiles, and says whether the patches have changed.
  bool cover(const UvRect& shown, int whole_width);
  render::Part part_of(const Patch& patch) const;
  void clear_wall();

  Site& site_;
  NodeId node_;
  NodeId wall_tiles_;  // spawned when first needed
  glm::vec2 room_;
  glm::vec2 size_;
  std::shared_ptr<const render::Material> whole_;
  std::pair<FileStates, int> page_shown_;
  std::shared_ptr<TileSet> tiles_;
  std::optional<Zoom> zoom_;

  TileChoice choice_;
  UvRect covered_;
  std::map<Patch, render::Part> patches_;  // their meshes fill the unit square with `covered_`
};

}  // namespace vitrine::exhibits
