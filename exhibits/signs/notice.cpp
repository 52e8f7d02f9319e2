#include "exhibits/signs/notice.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/framing.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

Notice::Notice(SceneTree& tree, const Typesetter& typesetter)
    : tree_(tree),
      typesetter_(typesetter),
      node_(tree.spawn_root({.touch = Touch::none, .billboard = Billboard::full})) {}

void Notice::show(const std::string& text, const glm::vec3& position, float distance) {
  Node& node = tree_[node_];
  node.transform =
      glm::scale(moved_to(position), glm::vec3(legible_size(distance) * 1.3F * scale_));
  if (text == text_ && scale_ == set_for_scale_) {
    return;
  }
  set_for_scale_ = scale_;
  text_ = text;
  node.parts.clear();
  if (text.empty()) {
    return;
  }
  const Palette palette = palette_of(Theme::dark);
  const TextBlock words = typesetter_.set(text, {.color = palette.ink,
                                                 .width = std::min(30.0F, 56 / scale_),
                                                 .align = Align::centre,
                                                 .anchor = {0.5F, 0.5F}});
  const glm::vec2 size(words.extent.longest_line + 1.6F, words.extent.size.y + 0.7F);
  node.parts = words.parts;
  node.parts.push_back({render::share(render::rounded_rectangle_mesh(size, 0.35F)),
                        render::share(render::Material{.shading = render::Shading::unlit,
                                                       .base_color = palette.ground}),
                        moved_to({0, 0, -0.02F})});
}

}  // namespace vitrine::exhibits
