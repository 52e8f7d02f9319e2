#include "exhibits/signs/title_lettering.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/language/language.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/text/markdown.hpp"
#include "render/contrast.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// A wide logo and a square one carry the same weight. One that cannot be read takes no room, and is
// reported when it is loaded.
glm::vec2 logo_size(const std::filesystem::path& file) {
  try {
    const glm::vec2 pixels = probe_picture(file);
    const float aspect = pixels.x / pixels.y;
    const float height = std::min({std::sqrt(0.36F / aspect), 0.6F, 2.4F / aspect});
    return {height * aspect, height};
  } catch (const AssetError&) {
    return {0, 0};
  }
}

render::Part accent_rule(const glm::vec2& size, const SceneSpec& scene,
                         const TitleSetting& setting) {
  glm::vec3 color = render::srgb(scene.style.accent.value_or(render::accent_rgb));
  if (scene.style.accent && setting.wall_color) {
    constexpr float still_seen = 2;
    color = render::with_contrast(color, *setting.wall_color, still_seen);
  }
  return {render::share(render::rounded_rectangle_mesh(size)),
          render::share(render::Material{
              .shading = render::Shading::unlit, .base_color = {color, 1}, .decal = true})};
}

}  // namespace

TitleLettering set_title(const Typesetter& typesetter, const SceneSpec& scene, Theme theme,
                         const TitleSetting& setting) {
  const std::string title = setting.repeats_heading ? "" : scene.title;
  const float scale = setting.column ? 0.62F : 1;
  TextLayout layout{.size = scale * (title.size() > 36 ? 0.32F : 0.44F),
                    .color = palette_of(theme).ink,
                    .width = setting.column.value_or(3.8F),
                    .max_height = scale * 1.7F,
                    .align = setting.column ? Align::start : Align::centre,
                    .anchor = {0.5F, 0},
                    .line_spacing = 1.15F};
  const auto middle_of = [&](float width) {
    const float side = starts_right_to_left(scene.title + scene.text) ? 1 : -1;
    return setting.column ? side * (layout.width - width) / 2 : 0;
  };
  TitleLettering lettering;
  Card& card = lettering.card;
  const auto add = [&](const std::vector<render::Part>& parts, const glm::vec2& size, float x) {
    for (const render::Part& part : parts) {
      card.parts.push_back(
          {part.mesh, part.material, moved_to({x, -card.size.y, 0}) * part.transform});
    }
    card.size = {std::max(card.size.x, setting.column.value_or(size.x)), card.size.y + size.y};
  };
  const auto add_words = [&](const RichText& words, float gap) {
    card.size.y += card.size.y > 0 ? gap * scale : 0;
    TextBlock block = typesetter.set(words, layout);
    if (setting.wall_color) {
      make_legible_on(*setting.wall_color, block.parts);
    }
    add(block.parts, {block.extent.longest_line, block.extent.size.y}, 0);
    card.shortened = card.shortened || block.extent.shortened;
  };

  const glm::vec2 logo =
      scene.style.logo.empty() ? glm::vec2(0) : scale * logo_size(scene.style.logo);
  if (logo.x > 0) {
    add({}, logo, 0);
  }
  if (!title.empty()) {
    add_words(rich_line(title, {.face = Typeface::serif, .font = scene.style.font}), 0.2F);
    const glm::vec2 rule(0.6F * scale, 0.022F);
    card.size.y += 0.1F * scale;
    add({accent_rule(rule, scene, setting)}, rule, middle_of(rule.x));
  }
  if (!scene.text.empty()) {
    layout.size = 0.16F * scale;
    layout.line_spacing = 1.35F;
    layout.max_height = 1.3F * scale;
    add_words(compact_rich_text(scene.text, {.font = scene.style.font}), 0.12F);
  }
  constexpr float off_the_wall = 0.003F;
  const glm::vec3 top(0, card.size.y / 2, off_the_wall);
  for (render::Part& part : card.parts) {
    part.transform = moved_to(top) * part.transform;
  }
  const glm::vec3 logo_top = top + glm::vec3(middle_of(logo.x), 0, 0);
  lettering.logo = {logo_top - glm::vec3(logo.x / 2, logo.y, 0),
                    logo_top + glm::vec3(logo.x / 2, 0, 0)};
  return lettering;
}

std::shared_ptr<const WallPicture> stored_logo(Store& store, const HouseStyle& style,
                                               const glm::vec3& wall_color) {
  constexpr int logo_side = 1024;
  return stored_wall_picture(store, style.logo, wall_color, logo_side);
}

}  // namespace vitrine::exhibits
