#include "exhibits/text/font.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include <freetype/freetype.h>
#include <hb.h>

#include "config/platform/paths.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int raster_pixels_per_em = field_texels_per_em * raster_pixels_per_texel;

}  // namespace

void Font::Release::operator()(FT_LibraryRec_* library) const {
  FT_Done_FreeType(library);
}

void Font::Release::operator()(FT_FaceRec_* face) const {
  FT_Done_Face(face);
}

void Font::Release::operator()(hb_font_t* font) const {
  hb_font_destroy(font);
}

std::unique_ptr<Font> Font::open(const std::string& file, int index, bool copy) {
  auto font = std::make_unique<Font>();
  std::string& bytes = font->copy_;
  if (copy) {
    std::ifstream stream(config::path_of(file), std::ios::binary);
    bytes.assign(std::istreambuf_iterator<char>(stream), {});
  }
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) {
    return nullptr;
  }
  font->library_.reset(library);
  FT_Face face = nullptr;
  if ((copy ? FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                 static_cast<FT_Long>(bytes.size()), index, &face)
            : FT_New_Face(library, file.c_str(), index, &face)) != 0) {
    return nullptr;
  }
  font->face_.reset(face);
  if (!FT_IS_SCALABLE(face) || !FT_IS_SFNT(face) ||
      FT_Set_Pixel_Sizes(face, 0, raster_pixels_per_em) != 0) {
    return nullptr;
  }

  const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob(
      copy ? hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                            HB_MEMORY_MODE_READONLY, nullptr, nullptr)
           : hb_blob_create_from_file(file.c_str()),
      hb_blob_destroy);
  const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> tables(
      hb_face_create(blob.get(), index), hb_face_destroy);
  if (hb_face_get_glyph_count(tables.get()) == 0) {
    return nullptr;  // as for a web font, which FreeType unpacks and HarfBuzz does not
  }
  font->shaper_.reset(hb_font_create(tables.get()));
  hb_font_set_scale(font->shaper(), units_per_em, units_per_em);
  hb_font_make_immutable(font->shaper());
  return font;
}

bool Font::has(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(shaper(), character, &glyph) != 0;
}

const GlyphField& Font::field(unsigned glyph) const {
  const std::scoped_lock lock(mutex_);
  auto found = fields_.find(glyph);
  if (found == fields_.end()) {
    found = fields_.emplace(glyph, draw(glyph)).first;
  }
  return found->second;
}

GlyphField Font::draw(unsigned glyph) const {
  if (FT_Load_Glyph(face_.get(), glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) !=
      0) {
    return {};
  }
  const FT_GlyphSlotRec& slot = *face_->glyph;
  render::Image coverage{static_cast<int>(slot.bitmap.width), static_cast<int>(slot.bitmap.rows),
                         render::PixelFormat::single8};
  if (coverage.width == 0 || coverage.height == 0) {
    return {};
  }
  for (std::ptrdiff_t y = 0; y < coverage.height; ++y) {
    const unsigned char* row = slot.bitmap.buffer + y * slot.bitmap.pitch;
    coverage.pixels.insert(coverage.pixels.end(), row, row + coverage.width);
  }
  constexpr int margin = field_spread * raster_pixels_per_texel;
  return {distance_field(coverage), glm::vec2(slot.bitmap_left - margin, slot.bitmap_top + margin) /
                                        float{raster_pixels_per_em}};
}

}  // namespace vitrine::exhibits
