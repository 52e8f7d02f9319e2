#include <array>

#include "exhibits/text/typesetter.hpp"
#include "shell/web/wasm/plots/page_fonts.hpp"

/// Writes the advance, and then the left, bottom, right and top of the ink.
extern "C" __attribute__((import_module("page"), import_name("measure"))) void measure_on_page(
    const char* style_and_text, std::size_t size, float* measures);

namespace vitrine::exhibits {

unsigned FontLibrary::index_of(const std::string& style, const std::string& text) const {
  const auto [entry, is_new] = indices_.try_emplace({style, text}, glyphs_.size());
  if (is_new) {
    std::array<float, 5> found{1, 0, 0, 1, 1};
    if (const std::string both = style + ' ' + text; !text.empty()) {
      measure_on_page(both.data(), both.size(), found.data());
    }
    glyphs_.push_back({style, text, found[0], {found[1], found[2]}, {found[3], found[4]}});
  }
  return entry->second;
}

struct Typesetter::Workshop {
  FontLibrary fonts;
  std::shared_ptr<const render::Material> ink =
      render::share(render::Material{.shading = render::Shading::text});
};

Typesetter::Typesetter() : workshop_(std::make_unique<Workshop>()) {}

Typesetter::~Typesetter() = default;

TextBlock Typesetter::set(const RichText& text, const TextLayout& layout) const {
  const FontLibrary& fonts = workshop_->fonts;
  const PlacedText placed = lay_out_lines(paragraphs_of(text, max_bytes), layout, fonts);
  const auto lettering = std::make_shared<PageLettering>();
  for (const PlacedGlyph& place : placed.glyphs) {
    if (const PageGlyph& glyph = fonts[place.index]; glyph.ink_max.x > glyph.ink_min.x) {
      lettering->glyphs.emplace_back(glyph, place);
      for (const glm::vec2& corner : {glyph.ink_min, glyph.ink_max}) {
        lettering->bounds.include(glm::vec3(place.pen + corner * place.size * place.stretch, 0));
      }
    }
  }
  if (lettering->glyphs.empty()) {
    return {{}, placed.extent};
  }
  return {{{lettering, workshop_->ink}}, placed.extent};
}

TextBlock Typesetter::set(std::string_view text, const TextLayout& layout,
                          const TextStyle& style) const {
  return set(RichText{{std::string(text), style}}, layout);
}

TextExtent Typesetter::measure(const RichText& text, const TextLayout& layout) const {
  return lay_out_lines(paragraphs_of(text, max_bytes), layout, workshop_->fonts).extent;
}

TextExtent Typesetter::measure(std::string_view text, const TextLayout& layout,
                               const TextStyle& style) const {
  return measure(RichText{{std::string(text), style}}, layout);
}

}  // namespace vitrine::exhibits
