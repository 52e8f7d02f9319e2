#include "exhibits/text/card.hpp"

#include <algorithm>
#include <span>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/text/markdown.hpp"
#include "exhibits/text/passage.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

float margin_of(const CardStyle& style) {
  return style.backed ? 1.2F * style.text_size : 0;
}

CardStyle within_margins(CardStyle style) {
  style.width -= 2 * margin_of(style);
  return style;
}

/// Sets passages one under another, down from the origin.
class CardColumn {
 public:
  CardColumn(const Typesetter& typesetter, const CardStyle& style)
      : setter_(typesetter, within_margins(style)),
        style_(style),
        palette_(palette_of(style.theme)),
        margin_(margin_of(style)) {}

  /// Keeps `reserved` metres of the card's height for what is to come.
  void add(const std::vector<Passage>& passages, float reserved = 0) {
    for (const Passage& passage : passages) {
      if (!add(setter_.with_words_whole(passage), reserved)) {
        card_.shortened = true;
        return;
      }
    }
  }

  float height_of(const std::vector<Passage>& passages) const {
    float height = 0;
    for (const Passage& passage : passages) {
      height += passage.gap_above * style_.text_size + setter_.height_of(passage);
    }
    return height;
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
  /// False if it did not all fit.
  bool add(const Passage& passage, float reserved) {
    if (passage.text.empty()) {
      return true;
    }
    const float em = style_.text_size;
    const float top = depth_ + (depth_ > 0 ? passage.gap_above * em : 0);
    float room = 0;
    if (style_.max_height > 0) {
      room = std::max(style_.max_height - 2 * margin_ - top - reserved, 1e-6F);
      const float line = passage.line_spacing * passage.text.front().style.scale * em;
      if (depth_ > 0 && room < 0.999F * line) {
        return false;
      }
    }
    TextBlock block = setter_.set(passage, room);
    for (render::Part& part : block.parts) {
      part.transform = glm::translate(part.transform, {0, -top, 0});
      card_.parts.push_back(std::move(part));
    }
    depth_ = top + block.extent.size.y;
    return !block.extent.shortened;
  }

  /// Its edges take the colour of the rule, which sets an unlit card off from a wall of its colour.
  render::Part backing() const {
    render::Mesh mesh = render::box_mesh({card_.size, card_.thickness}, 0.4F * card_.thickness);
    mesh.colors.assign(mesh.positions.size(), palette_.rule);
    // The two faces get corners of their own. Across a bevel that is thinner than a pixel,
    // multisampling would carry a gradient on into black.
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      const std::span corners(&mesh.indices[at], 3);
      if (std::ranges::all_of(corners, [&](auto corner) { return mesh.normals[corner].z != 0; })) {
        for (std::uint32_t& corner : corners) {
          mesh.positions.push_back(mesh.positions[corner]);
          mesh.normals.push_back(mesh.normals[corner]);
          mesh.colors.push_back(palette_.ground);
          corner = static_cast<std::uint32_t>(mesh.positions.size() - 1);
        }
      }
    }
    render::Mesh plain = render::box_mesh({card_.size, card_.thickness});
    plain.colors.assign(plain.positions.size(), palette_.ground);
    plain.error = 3 * card_.thickness;
    mesh.coarser = render::share(std::move(plain));
    return {render::share(std::move(mesh)),
            render::share(render::Material{.shading = render::Shading::unlit}),
            glm::translate(glm::mat4(1), {0, 0, card_.thickness / 2})};
  }

  PassageSetter setter_;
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
  const CaptionPassages passages = caption_passages(caption, style);
  CardColumn column(typesetter, style);
  column.add(passages.head);
  // A licence may require the credit, so it is the text that gives way.
  column.add(passages.text, passages.text.empty() ? 0 : column.height_of(passages.foot));
  column.add(passages.foot);
  return std::move(column).finish();
}

Card text_panel(const Typesetter& typesetter, std::string_view title, std::string_view text,
                const CardStyle& style) {
  CardColumn column(typesetter, style);
  const TextStyle large{.face = Typeface::serif, .scale = 2, .font = style.font};
  column.add({{.text = rich_line(title, large), .line_spacing = 1.25F, .is_title = true}});
  column.add(passages_of_markdown(text, style));
  return std::move(column).finish();
}

}  // namespace vitrine::exhibits
