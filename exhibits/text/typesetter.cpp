#include "exhibits/text/typesetter.hpp"

#include <cmath>
#include <set>

#include "exhibits/text/font_library.hpp"
#include "exhibits/text/glyph_atlas.hpp"

namespace vitrine::exhibits {

struct Typesetter::Workshop {
  FontLibrary fonts;

  PlacedText place(const RichText& text, const TextLayout& layout) const {
    return lay_out_lines(paragraphs_of(text, max_bytes), layout, fonts);
  }
};

Typesetter::Typesetter() : workshop_(std::make_unique<Workshop>()) {}

Typesetter::~Typesetter() = default;

TextBlock Typesetter::set(const RichText& text, const TextLayout& layout) const {
  const PlacedText placed = workshop_->place(text, layout);
  return {glyph_parts(placed.glyphs), placed.extent};
}

TextBlock Typesetter::set(std::string_view text, const TextLayout& layout,
                          const TextStyle& style) const {
  return set(RichText{{std::string(text), style}}, layout);
}

TextExtent Typesetter::measure(const RichText& text, const TextLayout& layout) const {
  return workshop_->place(text, layout).extent;
}

TextExtent Typesetter::measure(std::string_view text, const TextLayout& layout,
                               const TextStyle& style) const {
  return measure(RichText{{std::string(text), style}}, layout);
}

std::u32string Typesetter::missing_characters(std::string_view text) const {
  std::u32string missing;
  std::set<char32_t> seen;
  for (const char32_t character : decode_utf8(text.substr(0, max_bytes))) {
    if (seen.insert(character).second && !is_invisible(character) &&
        workshop_->fonts.covering(character, {}) == nullptr) {
      missing.push_back(character);
    }
  }
  return missing;
}

float reading_distance(float size, float vertical_fov) {
  constexpr float least_share_of_picture = 14.0F / 720;
  return size / (least_share_of_picture * 2 * std::tan(vertical_fov / 2));
}

}  // namespace vitrine::exhibits
