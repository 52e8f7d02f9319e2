#pragma once

#include <map>
#include <span>

#include "exhibits/text/typesetter.hpp"
#include "shell/room/figure.hpp"

namespace vitrine::shell {

/// For the typesetter, which then finds no formula in it.
std::string as_plain_words(std::string_view text);

/// Draws the others. All share a few meshes and materials, so the renderer instances them.
class Crowd {
 public:
  struct Onlooker {
    camera::Pose eye;
    bool in_headset = false;
    float text_scale = 1;
  };

  /// `typesetter` must outlive it.
  explicit Crowd(const exhibits::Typesetter& typesetter);

  void update(std::vector<room::Figure> figures, const Onlooker& onlooker, double seconds);
  std::span<const room::Figure> figures() const { return figures_; }
  void draw(render::DrawList& list) const;

 private:
  struct Tag {
    std::string name;
    bool presenter = false;
    std::vector<render::Part> parts;  // in ems, about its middle
    float width = 0;
    float opacity = 0;
    glm::mat4 place{1};
  };
  Tag make_tag(const room::Figure& figure) const;
  void place_tags(const Onlooker& onlooker, double seconds);
  void draw_figure(const room::Figure& figure, render::DrawList& list) const;

  const exhibits::Typesetter& typesetter_;
  std::shared_ptr<const render::Mesh> body_;
  std::shared_ptr<const render::Mesh> head_;
  std::shared_ptr<const render::Mesh> hand_;
  render::Part visor_;
  render::Part shadow_;
  std::vector<std::shared_ptr<const render::Material>> clays_;  // the presenter's first
  std::vector<room::Figure> figures_;
  std::map<room::VisitorId, Tag> tags_;
};

}  // namespace vitrine::shell
