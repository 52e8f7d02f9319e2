#include "exhibits/signs/title_lettering.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

Card title_lettering(const Typesetter& typesetter, const SceneSpec& scene, Theme theme) {
  Card card;
  if (scene.title.empty() && scene.text.empty()) {
    return card;
  }
  const Palette palette = palette_of(theme);
  const auto add = [&card](const std::vector<render::Part>& parts, float height, float width) {
    for (const render::Part& part : parts) {
      card.parts.push_back(
          {part.mesh, part.material, moved_to({0, -card.size.y, 0}) * part.transform});
    }
    card.size = {std::max(card.size.x, width), card.size.y + height};
  };
  TextLayout layout{.size = scene.title.size() > 36 ? 0.32F : 0.44F,
                    .color = palette.ink,
                    .width = 3.8F,
                    .max_height = 1.7F,
                    .align = Align::centre,
                    .anchor = {0.5F, 0},
                    .line_spacing = 1.15F};
  const TextBlock title = typesetter.set(scene.title, layout, {.face = Typeface::serif});
  add(title.parts, title.extent.size.y + 0.1F, title.extent.longest_line);

  const glm::vec2 rule(0.6F, 0.022F);
  add({{render::share(render::rounded_rectangle_mesh(rule)),
        render::share(render::Material{.shading = render::Shading::unlit,
                                       .base_color = render::srgb(render::accent_rgb),
                                       .decal = true})}},
      rule.y, rule.x);
  if (!scene.text.empty()) {
    card.size.y += 0.12F;
    layout.size = 0.16F;
    layout.line_spacing = 1.35F;
    layout.max_height = 1.3F;
    const TextBlock text = typesetter.set(scene.text, layout);
    add(text.parts, text.extent.size.y, text.extent.longest_line);
    card.shortened = text.extent.shortened;
  }
  card.shortened = card.shortened || title.extent.shortened;
  for (render::Part& part : card.parts) {
    part.transform = moved_to({0, card.size.y / 2, 0.003F}) * part.transform;
  }
  return card;
}

}  // namespace vitrine::exhibits
