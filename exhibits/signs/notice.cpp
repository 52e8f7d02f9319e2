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
  standing_ = glm::scale(moved_to(position), glm::vec3(legible_size(distance) * 1.3F * scale_));
  write(text);
}

void Notice::pin(const glm::mat4& world_from_foot, float width) {
  pinned_ = {world_from_foot, width};
  write(text_);
}

void Notice::unpin() {
  if (std::exchange(pinned_, std::nullopt)) {
    write(text_);
  }
}

void Notice::write(const std::string& text) {
  constexpr float widest = 36;
  const float width = pinned_ ? std::min(pinned_->second, widest) : std::min(30.0F, 56 / scale_);
  if (text != text_ || width != width_) {
    width_ = width;
    text_ = text;
    set_words();
  }
  if (!text_.empty()) {
    Node& node = tree_[node_];
    node.billboard = pinned_ ? Billboard::none : Billboard::full;
    node.transform = pinned_ ? pinned_->first * moved_to({0, height_ / 2, 0}) : standing_;
  }
}

void Notice::set_words() {
  Node& node = tree_[node_];
  node.parts.clear();
  if (text_.empty()) {
    return;
  }
  const Palette palette = palette_of(Theme::dark);
  const TextBlock words = typesetter_.set(
      text_,
      {.color = palette.ink, .width = width_, .align = Align::centre, .anchor = {0.5F, 0.5F}});
  const glm::vec2 size(words.extent.longest_line + 1.6F, words.extent.size.y + 0.7F);
  height_ = size.y;
  node.parts = words.parts;
  node.parts.push_back({render::share(render::rounded_rectangle_mesh(size, 0.35F)),
                        render::share(render::Material{.shading = render::Shading::unlit,
                                                       .base_color = palette.ground}),
                        moved_to({0, 0, -0.02F})});
}

}  // namespace vitrine::exhibits
