#include "exhibits/signs/group_key.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/wall_graphics.hpp"
#include "exhibits/stage/wall_shadow.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/text/passage.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {
namespace {

Passage key_entry(const Caption& caption, std::size_t number, const CardStyle& style) {
  const TextStyle plain{.font = style.font};
  const TextStyle quiet{.color = palette_of(style.theme).quiet_ink, .font = style.font};
  Passage entry{.line_spacing = 1.32F, .indent = 2.2F, .marker = std::to_string(number)};
  const auto add = [&](const std::string& line, const TextStyle& own) {
    if (!line.empty() && !entry.text.empty()) {
      entry.text.push_back({"\n", plain});
    }
    std::ranges::copy(rich_line(line, own), std::back_inserter(entry.text));
  };
  const auto both = [](const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : ", ") + second;
  };
  add(caption.title, {.face = Typeface::serif, .bold = true, .scale = 1.15F, .font = style.font});
  add(both(caption.maker, caption.date), plain);
  add(caption.medium, quiet);
  add(both(caption.credit, caption.number), quiet);
  return entry;
}

}  // namespace

Card group_key(const Typesetter& typesetter, std::span<const Caption> captions, Theme theme,
               const std::string& font) {
  constexpr std::size_t most_in_a_column = 9;
  constexpr float em = 0.0062F;
  constexpr float margin = 1.8F * em;
  const CardStyle style{.width = 27 * em, .text_size = em, .theme = theme, .font = font};
  const PassageSetter setter(typesetter, style);
  const std::size_t columns = (captions.size() + most_in_a_column - 1) / most_in_a_column;
  Card card{.thickness = 0.003F, .smallest_text = em};
  if (columns == 0) {
    return card;
  }
  const std::size_t in_a_column = (captions.size() + columns - 1) / columns;
  glm::vec2 at(0);
  for (std::size_t index = 0; index < captions.size(); ++index) {
    if (index % in_a_column == 0) {
      at = {card.size.x + (index == 0 ? margin : 0), margin};
    }
    const TextBlock entry = setter.set(key_entry(captions[index], index + 1, style), 16 * em);
    append_text(card.parts, entry, {at.x, -at.y, card.thickness});
    at.y += std::max(entry.extent.size.y, 1.4F * em);
    card.size = glm::max(card.size, at + glm::vec2(style.width, 0) + margin);
    card.shortened = card.shortened || entry.extent.shortened;
    at.y += 1.1F * em;
  }
  for (render::Part& part : card.parts) {
    part.transform = moved_to({-card.size.x / 2, card.size.y / 2, 0}) * part.transform;
  }
  card.parts.insert(card.parts.begin(),
                    {plate({0, 0, card.thickness}, card.size, 0, palette_of(theme).ground),
                     wall_shadow({card.size, card.thickness})});
  return card;
}

std::vector<render::Part> group_numeral(const Typesetter& typesetter, std::size_t number,
                                        const render::Box& frame, const glm::vec3& wall_color,
                                        const std::string& font) {
  const TextLayout layout{.size = std::clamp(0.06F * frame.size().y, 0.014F, 0.026F),
                          .color = palette_of(theme_on(wall_color, Surround::gallery)).ink,
                          .anchor = {0, 1},
                          .line_spacing = 1};
  std::vector<render::Part> parts;
  append_text(parts, typesetter.set(std::to_string(number), layout, {.font = font}),
              {frame.max.x + 0.7F * layout.size, frame.min.y, 0.001F});
  make_legible_on(wall_color, parts);
  return parts;
}

}  // namespace vitrine::exhibits
