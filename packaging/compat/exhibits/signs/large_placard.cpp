#include "packaging/compat/exhibits/signs/large_placard.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

/// To be seen a metre from the eye, and as narrow as holds the caption.
Card large_card(const Typesetter& typesetter, const Caption& caption, float scale, Theme theme) {
  CardStyle style{
      .text_size = scale * legible_size(1), .max_height = 1.6F * half_view().y, .theme = theme};
  Card card;
  for (const float ems : {14.0F, 18.0F, 24.0F, 32.0F, 42.0F}) {
    style.width = std::min(ems * style.text_size, 1.8F * half_view().x);
    card = placard(typesetter, caption, style);
    if (!card.shortened) {
      break;
    }
  }
  // Smaller letters, rather than less than the usual placard says.
  return card.shortened && scale > 1
             ? large_card(typesetter, caption, std::max(0.85F * scale, 1.0F), theme)
             : card;
}

}  // namespace

LargePlacard::LargePlacard(SceneTree& tree, const Typesetter& typesetter)
    : tree_(tree), typesetter_(typesetter) {}

void LargePlacard::show(const Site& site, const Caption& caption, float scale) {
  if (site.placard == replaced_ && scale == scale_) {
    return;
  }
  hide();
  if (scale <= 1 || !tree_.contains(site.placard)) {
    return;
  }
  replaced_ = site.placard;
  scale_ = scale;
  tree_[replaced_].visible = false;

  Card card = large_card(typesetter_, caption, scale, theme_of(site.surround));
  const glm::dvec3 eye = camera::at_height(site.viewpoint.spot, design_eye_height);
  // Before the piece, and behind the captions of a narration.
  const auto depth =
      static_cast<float>(std::min(0.68 * glm::distance(eye, site.viewpoint.target), 1.3));
  const glm::vec3 middle(0.96F * half_view().x - card.size.x / 2, 0.1F * half_view().y, -1);
  const glm::mat4 view = camera::world_from_eye(camera::looking_at(eye, site.viewpoint.target));
  node_ =
      tree_.spawn(site.root, {.transform = glm::inverse(site.placement.matrix()) *
                                           glm::scale(view, glm::vec3(depth)) * moved_to(middle),
                              .parts = std::move(card.parts),
                              .touch = Touch::none});
}

void LargePlacard::hide() {
  tree_.despawn(node_);
  if (tree_.contains(replaced_)) {
    tree_[replaced_].visible = true;
  }
  node_ = replaced_ = {};
}

}  // namespace vitrine::exhibits
