#include "exhibits/surface/panels/legend_row.hpp"

#include <algorithm>

#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// In text sizes.
constexpr float swatch_room = 1.5F;
constexpr float row_margin = 0.3F;

}  // namespace

void LegendRow::show(const maths::ObjectResult& object, std::vector<std::string> lines) {
  const double greatest = object.key ? object.key->greatest : 0;
  if (lines != lines_ || object.tint.rgb != rgb_ || object.hidden != hidden_ ||
      greatest != greatest_) {
    lines_ = std::move(lines);
    rgb_ = object.tint.rgb;
    hidden_ = object.hidden;
    greatest_ = greatest;
    draw(object.key);
  }
}

bool LegendRow::clicked(const pointers::PointerEvent& event) {
  if (!is_target_of(event)) {
    return false;
  }
  follow_grip(event);
  node().highlight = gripped() ? 1 : 0;
  return event.action == pointers::PointerAction::click;
}

void LegendRow::draw(const std::optional<maths::FieldKey>& key) {
  const float em = site().text_size;
  const Palette palette = palette_of(site().theme);
  const float room = width_ - swatch_room * em;
  std::vector<render::Part> words;
  float depth = 0;
  float first_middle = 0;
  for (const std::string& line : lines_) {
    const bool is_words = line.find("\\(") == std::string::npos;
    const TextBlock block =
        site().typesetter.set(line, {.size = is_words ? 0.94F * em : 1.08F * em,
                                     .color = hidden_ || is_words ? palette.quiet_ink : palette.ink,
                                     .width = room,
                                     .max_height = 12 * em,
                                     .line_spacing = 1.25F});
    append_text(words, block, {swatch_room * em, -depth, 0});
    first_middle =
        depth > 0 ? first_middle
                  : block.extent.size.y / static_cast<float>(2 * std::max(block.extent.lines, 1));
    depth += block.extent.size.y + 0.1F * em;
  }
  if (key && key->colors.size() > 1) {
    depth += draw_key(words, *key, {swatch_room * em, -depth, 0});
  }
  height_ = std::max(depth + 2 * row_margin * em, control_height * em);
  const float top = (depth - height_) / 2;
  const glm::vec3 swatch(0.45F * em, top - first_middle, 0.08F * em);
  std::vector parts{plate(swatch, glm::vec2(0.9F * em), 0.22F * em,
                          line_color(render::srgb(rgb_), site().theme))};
  if (hidden_) {
    parts.push_back(plate(swatch + glm::vec3(0, 0, 0.03F * em), glm::vec2(0.68F * em), 0.13F * em,
                          palette.ground));
  }
  append_text(parts, {words}, {0, top, 0.05F * em});
  node().parts = std::move(parts);
  node().pick_shapes = {plate({width_ / 2, -height_ / 2, 0.1F * em}, size(), 0, {})};
}

float LegendRow::draw_key(std::vector<render::Part>& parts, const maths::FieldKey& key,
                          const glm::vec3& corner) const {
  const float em = site().text_size;
  const TextLayout layout{
      .size = 0.94F * em, .color = palette_of(site().theme).quiet_ink, .anchor = {0, 0.5F}};
  const TextBlock most = site().typesetter.set(maths::display_number(key.greatest), layout);
  const glm::vec3 middle = corner - glm::vec3(0, 0.65F * em, 0);
  const float length = width_ - corner.x - most.extent.size.x - 1.5F * em;
  append_text(parts, site().typesetter.set("0", layout), middle);
  append_text(parts, most, middle + glm::vec3(length + 1.4F * em, 0, 0));
  render::Mesh bar;
  for (std::uint32_t stop = 0; stop < key.colors.size(); ++stop) {
    const float x =
        em + length * static_cast<float>(stop) / static_cast<float>(key.colors.size() - 1);
    for (const float y : {-0.28F * em, 0.28F * em}) {
      bar.positions.push_back(middle + glm::vec3(x, y, 0));
      bar.colors.push_back(render::srgb(key.colors[stop]));
    }
    if (stop > 0) {
      const std::uint32_t last = 2 * stop + 1;
      bar.indices.insert(bar.indices.end(), {last - 3, last - 1, last, last - 3, last, last - 2});
    }
  }
  parts.push_back({render::share(std::move(bar)),
                   render::share(render::Material{.shading = render::Shading::unlit})});
  return 1.3F * em;
}

}  // namespace vitrine::exhibits
