#include "exhibits/text/passage.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/language/language.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/text/words.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float list_indent = 1.5F;

// After a space if there is one, and else between characters.
std::size_t place_to_part(std::string_view text, std::size_t most) {
  if (const std::size_t space = text.rfind(' ', most); space != std::string_view::npos) {
    return space + 1;
  }
  while (most > 0 && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U) {
    --most;
  }
  return most;
}

void add_in_parts(Passage passage, std::vector<Passage>& passages) {
  constexpr std::size_t longest = Typesetter::max_bytes - 1;
  const RichText whole = std::exchange(passage.text, {});
  std::size_t room = longest;
  for (const TextRun& run : whole) {
    std::string_view rest = run.text;
    while (rest.size() > room) {
      const std::size_t taken =
          std::max<std::size_t>(place_to_part(rest, room), room == longest ? 1 : 0);
      passage.text.push_back({std::string(rest.substr(0, taken)), run.style});
      passages.push_back(std::exchange(passage, {.indent = passage.indent}));
      rest.remove_prefix(taken);
      room = longest;
    }
    passage.text.push_back({std::string(rest), run.style});
    room -= rest.size();
  }
  if (!passage.text.empty()) {
    passages.push_back(std::move(passage));
  }
}

}  // namespace

std::vector<Passage> passages_of_markdown(std::string_view text, const CardStyle& style,
                                          std::size_t wrapped_from) {
  using enum MarkdownBlock::Kind;
  constexpr int deepest_indent = 4;
  std::vector<Passage> passages;
  bool under_heading = false;
  for (const MarkdownBlock& block : parse_markdown(text, wrapped_from)) {
    TextStyle own{.font = style.font};
    Passage passage{
        .gap_above = under_heading ? 0.25F : 0.65F,
        .indent = list_indent * static_cast<float>(std::min(block.depth, deepest_indent))};
    if (block.kind == heading) {
      own.bold = true;
      own.scale = block.heading_level <= 2 ? 1.15F : 1;
      passage.gap_above = 0.9F;
    } else if (block.kind == item) {
      passage.gap_above = 0.3F;
      passage.marker = block.number.empty() ? "•" : block.number + ".";
    }
    passage.text = rich_text(block.spans, own);
    add_in_parts(std::move(passage), passages);
    under_heading = block.kind == heading;
  }
  return passages;
}

CaptionPassages caption_passages(const Caption& caption, const CardStyle& style) {
  const TextStyle plain{.font = style.font};
  const TextStyle quiet{.color = palette_of(style.theme).quiet_ink, .font = style.font};
  const TextStyle title{.face = Typeface::serif, .bold = true, .scale = 1.45F, .font = style.font};
  constexpr float close = 1.3F;
  CaptionPassages all{.text = passages_of_markdown(caption.text, style, shortest_wrapped_line)};
  add_in_parts({rich_line(caption.maker, plain), 0, close}, all.head);
  add_in_parts({.text = rich_line(caption.title, title),
                .gap_above = 0.15F,
                .line_spacing = 1.25F,
                .is_title = true},
               all.head);
  add_in_parts({rich_line(caption.date, plain), 0.1F, close}, all.head);
  add_in_parts({rich_line(caption.medium, quiet), 0.55F, close}, all.head);
  add_in_parts({rich_line(caption.dimensions, quiet), caption.medium.empty() ? 0.55F : 0, close},
               all.head);
  for (const std::string* line : {&caption.credit, &caption.number, &caption.rights}) {
    add_in_parts({rich_line(*line, quiet), all.foot.empty() ? 0.65F : 0, close}, all.foot);
  }
  return all;
}

TextLayout PassageSetter::layout_of(const Passage& passage) const {
  const float em = style_.text_size;
  return {.size = em,
          .color = palette_of(style_.theme).ink,
          .width = std::max(style_.width - passage.indent * em, 2 * em),
          .line_spacing = passage.line_spacing};
}

float PassageSetter::height_of(const Passage& passage) const {
  return typesetter_.measure(passage.text, layout_of(passage)).size.y;
}

TextBlock PassageSetter::set(const Passage& passage, float max_height) const {
  TextLayout layout = layout_of(passage);
  layout.max_height = max_height;
  TextBlock block = typesetter_.set(passage.text, layout);
  if (passage.indent == 0) {
    return block;
  }
  const bool from_right = starts_right_to_left(plain_text(passage));
  const float indent = passage.indent * layout.size;
  for (render::Part& part : block.parts) {
    part.transform = glm::translate(glm::mat4(1), {from_right ? 0 : indent, 0, 0});
  }
  // A marker ends a little short of its item's words.
  const float edge = indent - 0.45F * layout.size;
  const TextLayout hanging{.size = layout.size,
                           .color = palette_of(style_.theme).quiet_ink,
                           .anchor = {from_right ? 0 : 1, 0},
                           .line_spacing = passage.line_spacing};
  const std::string marker = (from_right ? "\u200F" : "") + passage.marker;
  for (render::Part part : typesetter_.set(marker, hanging, {.font = style_.font}).parts) {
    part.transform = glm::translate(glm::mat4(1), {from_right ? style_.width - edge : edge, 0, 0});
    block.parts.push_back(std::move(part));
  }
  return block;
}

Passage PassageSetter::with_words_whole(Passage passage) const {
  if (!passage.is_title) {
    return passage;
  }
  const float width = layout_of(passage).width;
  float widest = width;
  for (const TextRun& run : passage.text) {
    std::string shown;
    for (const TextSpan& span : split_at_formulas(run.text.substr(0, Typesetter::max_bytes))) {
      shown += span.kind == TextSpan::Kind::words ? span.text : " ";
    }
    for (const std::string_view word : unbreakable_words(shown)) {
      // The hundredth is for kerning against the word's neighbours.
      widest = std::max(
          widest, 1.01F * typesetter_.measure(word, {.size = style_.text_size}, run.style).size.x);
    }
  }
  for (TextRun& run : passage.text) {
    run.style.scale = std::max(run.style.scale * width / widest, 1.0F);
  }
  return passage;
}

std::string plain_text(const Passage& passage) {
  std::string text;
  for (const TextRun& run : passage.text) {
    text += run.text;
  }
  return text;
}

}  // namespace vitrine::exhibits
