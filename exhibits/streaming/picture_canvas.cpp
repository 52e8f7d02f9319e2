#include "exhibits/streaming/picture_canvas.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/pictures/shrinking.hpp"
#include "exhibits/base/change.hpp"
#include "exhibits/streaming/picture_material.hpp"
#include "exhibits/streaming/tile_set.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr TileId whole_image{.level = -1};

glm::dmat4 stretched_over(const UvRect& area) {
  return glm::scale(glm::translate(glm::dmat4(1), {area.start, 0}), {area.end - area.start, 1});
}

glm::dmat4 canvas_from_uv(const glm::dvec2& size) {
  return glm::translate(glm::scale(glm::dmat4(1), {size.x, -size.y, -1}), {-0.5, -0.5, 0});
}

/// What a tile's image holds, overlap and all.
UvRect image_area_of(const PyramidShape& shape, const TileId& tile) {
  if (tile == whole_image) {
    return {};
  }
  const PixelRect stored = shape.stored_pixels(tile);
  const glm::dvec2 pixel = std::ldexp(1.0, tile.level) / glm::dvec2(shape.pixels);
  return {glm::dvec2(stored.start) * pixel, glm::dvec2(stored.end) * pixel};
}

}  // namespace

glm::vec2 fitted_within(const glm::vec2& room, const glm::vec2& shape) {
  const glm::vec2 fitted = shape * std::min(room.x / shape.x, room.y / shape.y);
  return glm::all(glm::greaterThan(fitted, room * 0.995F)) ? room : fitted;
}

PictureCanvas::PictureCanvas(Site& site, NodeId node, const glm::vec2& size)
    : site_(site), node_(node), room_(size), size_(size) {
  const render::Material blank{.shading = render::Shading::unlit,
                               .base_color = render::srgb(0x77746F)};
  site.tree[node].parts = {{render::share(render::picture_mesh(size)), render::share(blank)}};
}

void PictureCanvas::show(const Source& source, const GradedPicture& picture, int page) {
  whole_ = picture_material(*site_.store, source, picture);
  render::Part& quad = site_.tree[node_].parts.front();
  quad.material = whole_;
  patches_.clear();
  if (auto shown = std::pair(source.states, page); !tiles_ || shown != page_shown_) {
    page_shown_ = std::move(shown);
    clear_wall();
    const std::shared_ptr<DiskCache> disk(site_.store, &site_.store->disk());
    tiles_ = std::make_shared<TileSet>(site_,
                                       std::make_shared<PictureTiles>(disk, source, page, picture));
    if (const glm::vec2 size = fitted_within(room_, picture.full_size); size != size_) {
      size_ = size;
      quad.mesh = render::share(render::picture_mesh(size));
    }
  }
}

void PictureCanvas::write_state(ExhibitState& state, StateTime when) const {
  if (zoom_ && when != StateTime::opening) {
    state.update(zoom_change({}, zoom_).values);
  }
}

glm::ivec2 PictureCanvas::pixels() const {
  return tiles_->shape().pixels;
}

glm::dmat4 PictureCanvas::world_from_uv() const {
  return glm::dmat4(site_.tree.world_from(node_)) * canvas_from_uv(size_);
}

std::size_t PictureCanvas::tile_count() const {
  return tiles_ ? tiles_->count() : 0;
}

void PictureCanvas::sharpen_for(std::span<const render::View> views, int height) {
  // Up to its finest grade, the streamer sees to the whole image.
  const int streamed_width = size_within(pixels(), Grade::finest).x;
  choose_tiles(tiles_->shape(), streamed_width, {world_from_uv(), {}, views, height},
               TileSet::most_tiles, choice_);
  if (choice_.wanted.empty()) {
    let_go_of_tiles();
    return;
  }
  if (!cover({}, streamed_width) && site_.tree.contains(wall_tiles_)) {
    return;
  }
  if (!site_.tree.contains(wall_tiles_)) {
    wall_tiles_ = site_.tree.spawn(
        node_, {.transform = canvas_from_uv(size_), .touch = Touch::none, .glows = false});
  }
  std::vector<render::Part>& parts = site_.tree[wall_tiles_].parts;
  parts.clear();
  for (const auto& [patch, part] : patches_) {
    if (patch.second != whole_image) {
      parts.push_back(part);
    }
  }
}

void PictureCanvas::enlarge(const PictureSight& sight, std::vector<render::Part>& parts) {
  clear_wall();
  const int whole_width = whole_->base_color_map.texture->levels.front().width;
  choose_tiles(tiles_->shape(), whole_width, sight, TileSet::most_tiles, choice_);
  cover(sight.shown, whole_width);
  const glm::mat4 transform = sight.world_from_uv * stretched_over(covered_);
  for (const auto& [patch, part] : patches_) {
    parts.push_back({part.mesh, part.material, transform});
  }
}

void PictureCanvas::let_go_of_tiles() {
  clear_wall();
  patches_.clear();
  if (tiles_) {
    tiles_->let_go();
  }
}

void PictureCanvas::clear_wall() {
  site_.tree.despawn(std::exchange(wall_tiles_, {}));
}

bool PictureCanvas::cover(const UvRect& shown, int whole_width) {
  const PyramidShape& shape = tiles_->shape();
  const int levels = shape.level_count();
  tiles_->want(choice_.wanted);
  if (std::exchange(covered_, shown) != shown) {
    patches_.clear();
  }
  // Until its own tile comes, a place shows its share of the nearest one above it.
  const auto patch_at = [&](const TileId& place) {
    for (TileId tile = place; tile.level < levels && shape.size_at(tile.level).x > whole_width;
         tile = tile.parent()) {
      if (tiles_->material_of(tile)) {
        return Patch(place, tile);
      }
    }
    return Patch(place, whole_image);
  };
  if (patches_.size() == choice_.places.size() &&
      std::ranges::all_of(choice_.places, [&](const TileId& place) {
        return patches_.contains(patch_at(place));
      })) {
    return false;
  }
  std::map<Patch, render::Part> before = std::exchange(patches_, {});
  for (const TileId& place : choice_.places) {
    const Patch patch = patch_at(place);
    const auto known = before.find(patch);
    patches_[patch] = known != before.end() ? std::move(known->second) : part_of(patch);
  }
  return true;
}

render::Part PictureCanvas::part_of(const Patch& patch) const {
  const auto& [place, tile] = patch;
  const UvRect area = area_of(tiles_->shape(), place).within(covered_);
  const UvRect image = image_area_of(tiles_->shape(), tile);
  render::Mesh mesh{.normals = std::vector<glm::vec3>(4, {0, 0, -1}),
                    .indices = {0, 1, 2, 0, 2, 3}};
  for (const glm::dvec2 corner :
       {area.start, {area.start.x, area.end.y}, area.end, {area.end.x, area.start.y}}) {
    mesh.positions.emplace_back((corner - covered_.start) / (covered_.end - covered_.start), 0);
    mesh.uvs.emplace_back((corner - image.start) / (image.end - image.start));
  }
  return {render::share(std::move(mesh)), tile == whole_image ? whole_ : tiles_->material_of(tile)};
}

}  // namespace vitrine::exhibits
