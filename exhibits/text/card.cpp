#include "exhibits/text/card.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/language/language.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/prose.hpp"
#include "exhibits/text/words.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

std::string_view without_outer_space(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

/// Lengths are in ems of the card's smallest text.
struct Passage {
  std::string text;
  TextStyle style;
  float gap_above = 0;
  float line_spacing = 1.42F;
  bool bulleted = false;
};

std::vector<Passage> passages_of_prose(std::string_view text, const Palette& palette,
                                       std::size_t wrapped_from = 0) {
  std::vector<Passage> passages;
  for (auto& [kind, words] : read_prose(text.substr(0, Typesetter::max_bytes), wrapped_from)) {
    if (kind == ProseBlock::Kind::heading) {
      passages.push_back(
          {std::move(words), {.bold = true, .scale = 1.15F, .color = palette.ink}, 0.9F});
    } else if (kind == ProseBlock::Kind::item) {
      passages.push_back({.text = std::move(words), .gap_above = 0.4F, .bulleted = true});
    } else {
      const bool under_heading = !passages.empty() && passages.back().style.bold;
      passages.push_back({.text = std::move(words), .gap_above = under_heading ? 0.25F : 0.65F});
    }
  }
  return passages;
}

/// Sets passages one under another, down from the origin.
class CardColumn {
 public:
  CardColumn(const Typesetter& typesetter, const CardStyle& style)
      : typesetter_(typesetter),
        style_(style),
        palette_(palette_of(style.theme)),
        margin_(style.backed ? 1.2F * style.text_size : 0) {}

  /// Keeps `reserved` metres of the card's height for what is to come.
  void add(const Passage& passage, float reserved = 0) {
    if (without_outer_space(passage.text).empty()) {
      return;
    }
    const float em = style_.text_size;
    const float top = depth_ + (depth_ > 0 ? passage.gap_above * em : 0);
    TextLayout layout = layout_of(passage);
    if (style_.max_height > 0) {
      layout.max_height = style_.max_height - 2 * margin_ - top - reserved;
      if (depth_ > 0 &&
          layout.max_height < 0.999F * passage.line_spacing * passage.style.scale * em) {
        card_.shortened = true;
        return;
      }
      layout.max_height = std::max(layout.max_height, 1e-6F);
    }
    const bool from_right = passage.bulleted && starts_right_to_left(passage.text);
    if (passage.bulleted) {
      place(typesetter_.set(
                "•", {.size = em, .color = palette_.quiet_ink, .anchor = {from_right ? 1 : 0, 0}}),
            {from_right ? layout.width : 0, -top});
      layout.width -= em;
    }
    const TextBlock block =
        typesetter_.set(without_outer_space(passage.text), layout, passage.style);
    place(block, {passage.bulleted && !from_right ? em : 0, -top});
    depth_ = top + block.extent.size.y;
    card_.shortened = card_.shortened || block.extent.shortened;
  }

  /// A title gives up its size, down to that of the smallest text, rather than break a word.
  Passage with_words_whole(Passage title) const {
    const float width = layout_of(title).width;
    float widest = width;
    std::string shown;
    for (const TextSpan& span : split_at_formulas(title.text.substr(0, Typesetter::max_bytes))) {
      shown += span.kind == TextSpan::Kind::words ? span.text : " ";
    }
    for (const std::string_view word : unbreakable_words(shown)) {
      // The hundredth is for kerning against the word's neighbours.
      widest = std::max(
          widest,
          1.01F * typesetter_.measure(word, {.size = style_.text_size}, title.style).size.x);
    }
    title.style.scale = std::max(title.style.scale * width / widest, 1.0F);
    return title;
  }

  float height_of(const Passage& passage) const {
    return passage.text.empty()
               ? 0
               : passage.gap_above * style_.text_size +
                     typesetter_.measure(passage.text, layout_of(passage), passage.style).size.y;
  }

  Card finish() && {
    if (card_.parts.empty()) {
      return {};
    }
    card_.size = {style_.width, depth_ + 2 * margin_};
    card_.thickness = style_.backed ? 0.25F * style_.text_size : 0;
    card_.smallest_text = style_.text_size;
    const glm::vec3 corner(margin_ - card_.size.x / 2, depth_ / 2, card_.thickness);
    for (render::Part& part : card_.parts) {
      part.transform = glm::translate(part.transform, corner);
    }
    if (style_.backed) {
      card_.parts.insert(card_.parts.begin(), backing());
    }
    return std::move(card_);
  }

 private:
  TextLayout layout_of(const Passage& passage) const {
    return {.size = style_.text_size,
            .color = palette_.ink,
            .width = std::max(style_.width - 2 * margin_, 2 * style_.text_size),
            .line_spacing = passage.line_spacing};
  }

  void place(const TextBlock& block, const glm::vec2& at) {
    for (render::Part part : block.parts) {
      part.transform = glm::translate(glm::mat4(1), glm::vec3(at, 0));
      card_.parts.push_back(std::move(part));
    }
  }

  /// Its edges take the colour of the rule, which sets an unlit card off from a wall of its colour.
  render::Part backing() const {
    render::Mesh mesh = render::box_mesh({card_.size, card_.thickness}, 0.4F * card_.thickness);
    for (const glm::vec3& normal : mesh.normals) {
      mesh.colors.push_back(std::abs(normal.z) > 0.99F ? palette_.ground : palette_.rule);
    }
    render::Mesh plain = render::box_mesh({card_.size, card_.thickness});
    plain.colors.assign(plain.positions.size(), palette_.ground);
    plain.error = 3 * card_.thickness;
    mesh.coarser = render::share(std::move(plain));
    return {render::share(std::move(mesh)),
            render::share(render::Material{.shading = render::Shading::unlit}),
            glm::translate(glm::mat4(1), {0, 0, card_.thickness / 2})};
  }

  const Typesetter& typesetter_;
  CardStyle style_;
  Palette palette_;
  float margin_;
  float depth_ = 0;
  Card card_;
};

}  // namespace

Palette palette_of(Theme theme) {
  using render::srgb;
  if (theme == Theme::dark) {
    return {srgb(0x171B27), srgb(0xF3F1EC), srgb(0xAAB2C5), srgb(0x3A4258)};
  }
  return {srgb(0xF7F4EE), srgb(0x1E1C1A), srgb(0x57524B), srgb(0xB9B3A8)};
}

Card placard(const Typesetter& typesetter, const Caption& caption, const CardStyle& style) {
  const Palette palette = palette_of(style.theme);
  const bool has_both = !caption.maker.empty() && !caption.date.empty();
  const Passage credit{caption.credit, {.color = palette.quiet_ink}, 0.65F};
  CardColumn column(typesetter, style);
  column.add(column.with_words_whole(
      {caption.title, {.face = Typeface::serif, .bold = true, .scale = 1.45F}, 0, 1.25F}));
  column.add(
      {caption.maker + (has_both ? ", " : "") + caption.date, {.color = palette.quiet_ink}, 0.2F});
  // A licence may require the credit, so it is the text that gives way.
  const float reserved = column.height_of(credit);
  for (const Passage& passage : passages_of_prose(caption.text, palette, shortest_wrapped_line)) {
    column.add(passage, reserved);
  }
  column.add(credit);
  return std::move(column).finish();
}

Card text_panel(const Typesetter& typesetter, std::string_view title, std::string_view text,
                const CardStyle& style) {
  CardColumn column(typesetter, style);
  column.add(column.with_words_whole(
      {std::string(title), {.face = Typeface::serif, .scale = 2}, 0, 1.25F}));
  for (const Passage& passage : passages_of_prose(text, palette_of(style.theme))) {
    column.add(passage);
  }
  return std::move(column).finish();
}

}  // namespace vitrine::exhibits
