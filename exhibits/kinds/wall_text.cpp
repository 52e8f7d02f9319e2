#include "exhibits/kinds/wall_text.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float text_viewing_distance = 1.7F;

float text_centre_height(const Card& card) {
  return std::max(1.55F, 0.6F + card.size.y / 2);
}

class WallText final : public Exhibit {
 public:
  WallText(Site& site, Card card) {
    const glm::mat4 transform = moved_to({0, text_centre_height(card), 0});
    const glm::vec3 corner(card.size / 2.0F, card.thickness);
    box_ = render::transformed({{-corner.x, -corner.y, 0}, corner},
                               site.placement.matrix() * transform);
    for (const render::Part& part : card.parts) {
      triangles_ += part.mesh->triangle_count();
    }
    site.shows_caption = !card.shortened;
    site.tree.spawn(site.root, {.transform = transform, .parts = std::move(card.parts)});
  }

  bool at_rest() const override { return true; }

  void inspect(nlohmann::json& reply) const override { report_piece(reply, box_, triangles_); }

 private:
  render::Box box_;
  std::size_t triangles_ = 0;
};

class WallTextBlueprint final : public Blueprint {
 public:
  explicit WallTextBlueprint(Basics basics) : basics_(std::move(basics)) {}

  Space space(const Surroundings& surroundings) const override {
    const Card card = typeset(surroundings);
    const glm::vec3 centre(0, text_centre_height(card), 0);
    const glm::vec3 half(card.size / 2.0F, 0);
    const render::Box box{centre - half, centre + half + glm::vec3(0, 0, card.thickness)};
    const float fills = std::max(half.x / half_view().x, half.y / half_view().y) / 0.75F;
    return {.mounting = Mounting::hung,
            .piece = box,
            .extent = box,
            .view_spot = {0, std::clamp(fills, 1.1F, text_viewing_distance)},
            .view_target = centre};
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    return std::make_unique<WallText>(site, typeset(surroundings));
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    if (typeset(surroundings).shortened) {
      diagnostics.warning(basics_.place,
                          "the text is too long for one panel, and is cut short; share it among "
                          "several exhibits");
    }
    return 0;
  }

 private:
  // As narrow a column as holds it all, and no more than can be read from one spot.
  Card typeset(const Surroundings& surroundings) const {
    const Caption& caption = basics_.caption;
    std::string text = caption.text;
    for (const std::string& line : {caption.maker, caption.date, caption.medium, caption.dimensions,
                                    caption.credit, caption.number, caption.rights}) {
      text += line.empty() ? "" : "\n\n" + line;
    }
    CardStyle style{.text_size = legible_size(text_viewing_distance + 0.1F),
                    .max_height = text_viewing_distance * half_view().y * 1.8F,
                    .theme = theme_of(surroundings.surround),
                    .font = basics_.font};
    Card card;
    for (const float ems : {30.0F, 40.0F, 54.0F, 70.0F}) {
      style.width = ems * style.text_size;
      card = text_panel(surroundings.typesetter, caption.title, text, style);
      if (!card.shortened) {
        break;
      }
    }
    return card;
  }

  Basics basics_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_wall_text(const config::Table& table, Basics& basics) {
  if (basics.caption.title.empty() && basics.caption.text.empty()) {
    table.error("this text exhibit has nothing to say; give it a `text` or a `title`");
    return nullptr;
  }
  return std::make_shared<WallTextBlueprint>(basics);
}

}  // namespace vitrine::exhibits
