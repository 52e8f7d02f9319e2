#include "exhibits/streaming/tile_choice.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "render/frustum.hpp"

namespace vitrine::exhibits {
namespace {

/// So that what is about to come into view is there already.
render::Frustum widened_frustum(std::span<const render::View> views) {
  std::array<render::View, 2> wider;
  for (std::size_t eye = 0; eye < views.size(); ++eye) {
    render::View& view = wider.at(eye) = views[eye];
    const float margin = 0.06F * (view.up - view.down);
    view.left -= margin;
    view.right += margin;
    view.down -= margin;
    view.up += margin;
  }
  return render::Frustum(std::span(wider).first(views.size()));
}

class TileChooser {
 public:
  TileChooser(const PyramidShape& shape, int whole_width, const PictureSight& sight)
      : shape_(shape),
        whole_width_(whole_width),
        sight_(sight),
        frustum_(widened_frustum(sight.views)) {}

  /// `blur` is how many of a view's pixels one of the picture's may span.
  void choose(double blur, TileChoice& choice) const {
    choice.wanted.clear();
    choice.places.clear();
    visit({shape_.level_count() - 1, 0, 0}, blur, choice);
  }

 private:
  void visit(const TileId& tile, double blur, TileChoice& choice) const {
    const UvRect area = area_of(shape_, tile).within(sight_.shown);
    if (area.is_empty()) {
      return;
    }
    const double needed = width_needed_for(area) / blur;
    const int width = shape_.size_at(tile.level).x;
    if (needed > whole_width_ && width > whole_width_) {
      choice.wanted.push_back(tile);
    }
    if (needed <= std::max(width, whole_width_) || tile.level == 0 ||
        whole_width_ >= shape_.pixels.x) {
      choice.places.push_back(tile);
      return;
    }
    for (int child = 0; child < 4; ++child) {
      visit({tile.level - 1, 2 * tile.column + child % 2, 2 * tile.row + child / 2}, blur, choice);
    }
  }

  /// How many pixels wide the picture would be, if all of it were as near as this is. 0 if unseen.
  double width_needed_for(const UvRect& area) const {
    const render::View& view = sight_.views.front();
    const glm::dmat4& placed = sight_.world_from_uv;
    const glm::dvec3 eye = view.position();
    const auto at = [&](glm::dvec2 uv) { return glm::dvec3(placed * glm::dvec4(uv, 0, 1)); };
    render::Box box;
    double depth = std::numeric_limits<double>::max();
    for (const glm::dvec2 corner :
         {area.start, area.end, {area.start.x, area.end.y}, {area.end.x, area.start.y}}) {
      box.include(glm::vec3(at(corner)));
      depth = std::min(depth, glm::dot(eye - at(corner), glm::dvec3(view.world_from_eye[2])));
    }
    if (!frustum_.reaches(box)) {
      return 0;
    }
    // A corner beside the eye has no depth, but is out of sight.
    const auto along = [&](int axis) {
      return glm::dot(eye - at({0, 0}), glm::dvec3(placed[axis])) /
             glm::dot(placed[axis], placed[axis]);
    };
    const glm::dvec2 nearest = glm::clamp({along(0), along(1)}, area.start, area.end);
    depth = std::max({depth, 0.55 * glm::distance(eye, at(nearest)), 1.0 * view.near_plane});
    return render::pixels_per_radian(view, sight_.height) * glm::length(placed[0]) / depth;
  }

  const PyramidShape& shape_;
  int whole_width_;
  const PictureSight& sight_;
  render::Frustum frustum_;
};

}  // namespace

UvRect area_of(const PyramidShape& shape, const TileId& tile) {
  const glm::dvec2 corner(tile.column, tile.row);
  const double side = std::ldexp(PyramidShape::tile_side, tile.level);
  const glm::dvec2 pixels = shape.pixels;
  return {corner * side / pixels, (corner + 1.0) * side / pixels};
}

void choose_tiles(const PyramidShape& shape, int whole_width, const PictureSight& sight,
                  std::size_t most_wanted, TileChoice& choice) {
  const TileChooser chooser(shape, whole_width, sight);
  double blur = 1.02;  // a view at exactly a level's size stays with that level
  do {
    chooser.choose(blur, choice);
    blur *= 1.25;
  } while (choice.wanted.size() > most_wanted);
  std::ranges::sort(choice.wanted, std::greater());
}

}  // namespace vitrine::exhibits
