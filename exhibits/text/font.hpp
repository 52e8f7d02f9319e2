#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "exhibits/text/glyph_field.hpp"

// NOLINTBEGIN(readability-identifier-naming): FreeType's and HarfBuzz's names
struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;
// NOLINTEND(readability-identifier-naming)

namespace vitrine::exhibits {

/// One face of one font file. Any thread may use it.
class Font {
 public:
  /// HarfBuzz gives lengths in this many parts of an em.
  static constexpr int units_per_em = 4096;

  /// Null where the file cannot be read as a scalable font. `index` is Fontconfig's. With `copy`
  /// it is read whole, so that an author may write over the file.
  static std::unique_ptr<Font> open(const std::string& file, int index, bool copy = false);

  hb_font_t* shaper() const { return shaper_.get(); }
  bool has(char32_t character) const;

  /// Drawn on first use, and kept as long as the font.
  const GlyphField& field(unsigned glyph) const;

 private:
  struct Release {
    void operator()(FT_LibraryRec_* library) const;
    void operator()(FT_FaceRec_* face) const;
    void operator()(hb_font_t* font) const;
  };

  GlyphField draw(unsigned glyph) const;

  std::string copy_;
  std::unique_ptr<FT_LibraryRec_, Release> library_;
  std::unique_ptr<FT_FaceRec_, Release> face_;
  std::unique_ptr<hb_font_t, Release> shaper_;
  mutable std::mutex mutex_;  // guards the face and the fields
  mutable std::map<unsigned, GlyphField> fields_;
};

}  // namespace vitrine::exhibits
