#include "exhibits/text/glyph_atlas.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace vitrine::exhibits {
namespace {

/// In a third level a stem is one texel wide, and averaging would wear it away.
constexpr int atlas_levels = 2;

int rounded_up_to_even(int texels) {
  return (texels + 1) / 2 * 2;
}

/// Packs fields on shelves, in the order in which they come.
class AtlasPage {
 public:
  explicit AtlasPage(int width) : width_(width) {}

  /// False where the page is full.
  bool add(const PlacedGlyph& glyph, const GlyphField& field) {
    if (!corners_.contains(&field) && !reserve(field)) {
      return false;
    }
    const glm::vec2 texels(field.image.width, field.image.height);
    const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
    for (const glm::vec2 corner : {glm::vec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
      // Half a texel in, so that filtering never reaches the next glyph.
      const glm::vec2 texel = 0.5F + corner * (texels - 1.0F);
      const glm::vec2 ems = field.top_left + texel * glm::vec2(1, -1) / float{field_texels_per_em};
      mesh_.positions.emplace_back(glyph.pen + ems * glyph.stretch * glyph.size, 0);
      mesh_.uvs.push_back(glm::vec2(corners_[&field]) + texel);
      mesh_.colors.push_back(glyph.color);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
      mesh_.indices.push_back(first + corner);
    }
    return true;
  }

  render::Part finish() && {
    render::Image atlas{width_, height_, render::PixelFormat::single8};
    atlas.pixels.resize(static_cast<std::size_t>(width_) * height_);
    for (const auto& [field, corner] : corners_) {
      const render::Image& image = field->image;
      for (std::ptrdiff_t y = 0; y < image.height; ++y) {
        std::copy_n(image.pixels.begin() + y * image.width, image.width,
                    atlas.pixels.begin() + (corner.y + y) * width_ + corner.x);
      }
    }
    for (glm::vec2& uv : mesh_.uvs) {
      uv /= glm::vec2(width_, height_);
    }
    return {render::share(std::move(mesh_)),
            render::share(
                render::Material{.shading = render::Shading::text,
                                 .base_color_map = {render::share(std::move(atlas), atlas_levels),
                                                    render::Wrap::clamp, render::Wrap::clamp}})};
  }

 private:
  bool reserve(const GlyphField& field) {
    if (next_.x + field.image.width > width_) {
      next_ = {0, height_};
    }
    const int bottom = next_.y + rounded_up_to_even(field.image.height);
    if (bottom > render::portable_texture_side && !corners_.empty()) {
      return false;
    }
    corners_[&field] = next_;
    next_.x += rounded_up_to_even(field.image.width);
    height_ = std::max(height_, bottom);
    return true;
  }

  int width_;
  int height_ = 0;
  glm::ivec2 next_{0};
  std::map<const GlyphField*, glm::ivec2> corners_;
  render::Mesh mesh_;
};

int atlas_width(std::vector<const GlyphField*> fields) {
  std::ranges::sort(fields);
  fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
  double area = 0;
  int widest = 0;
  for (const GlyphField* field : fields) {
    area += field->image.width * field->image.height;
    widest = std::max(widest, field->image.width);
  }
  const int square =
      std::min(static_cast<int>(1.3 * std::sqrt(area)), render::portable_texture_side);
  return rounded_up_to_even(std::max(square, widest));
}

}  // namespace

std::vector<render::Part> glyph_parts(std::span<const PlacedGlyph> glyphs) {
  std::vector<const GlyphField*> fields;
  fields.reserve(glyphs.size());
  for (const PlacedGlyph& glyph : glyphs) {
    fields.push_back(&glyph.font->field(glyph.index));
  }
  const int width = atlas_width(fields);
  if (width == 0) {
    return {};
  }
  std::vector<render::Part> parts;
  AtlasPage page(width);
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    while (!fields[i]->image.pixels.empty() && !page.add(glyphs[i], *fields[i])) {
      parts.push_back(std::exchange(page, AtlasPage(width)).finish());
    }
  }
  parts.push_back(std::move(page).finish());
  return parts;
}

}  // namespace vitrine::exhibits
