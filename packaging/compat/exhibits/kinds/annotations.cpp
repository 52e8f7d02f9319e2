#include "packaging/compat/exhibits/kinds/annotations.hpp"

#include <algorithm>
#include <array>

#include <glm/gtc/matrix_transform.hpp>

#include "packaging/compat/exhibits/kinds/framing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

float label_depth(const ModelStand& stand) {
  return glm::distance(glm::vec3(0, design_eye_height, stand.distance), stand.space().view_target);
}

float label_text_size(float depth) {
  return legible_size(depth + 0.05F);
}

float half_column_at(float depth) {
  return depth * half_view().y * 0.85F;
}

/// It may be as tall as a whole column.
Card annotation_card(const Typesetter& typesetter, const std::string& text, float depth) {
  const float size = label_text_size(depth);
  const float words = typesetter.measure(text, {.size = size}).size.x;
  return placard(typesetter, {.text = text},
                 {.width = std::min(words + 3 * size, 14 * size),
                  .text_size = size,
                  .max_height = 2 * half_column_at(depth),
                  .theme = Theme::dark});
}

}  // namespace

void check_annotation_length(const Typesetter& typesetter, const ModelStand& stand,
                             const Annotation& annotation, config::Diagnostics& diagnostics) {
  if (annotation_card(typesetter, annotation.text, label_depth(stand)).shortened) {
    diagnostics.warning(annotation.place,
                        "this annotation is taller than the view, and is cut short; shorten it, or "
                        "share it among several");
  }
}

AnnotationPins::AnnotationPins(Site& site, const ModelStand& stand,
                               const std::vector<Annotation>& annotations,
                               const glm::dmat4& shown_from_file)
    : tree_(site.tree),
      labels_(tree_.spawn(site.root, {.touch = Touch::none, .visible = false})),
      sheet_(tree_.spawn(labels_)),
      middle_(stand.space().view_target) {
  const float depth = label_depth(stand);
  const float size = label_text_size(depth);
  const auto accent = render::share(render::Material{
      .shading = render::Shading::unlit, .base_color = render::srgb(render::accent_rgb)});
  const std::array<glm::vec3, 2> unit{{{0, 0, 0}, {0, 1, 0}}};
  const render::Part head{render::share(render::sphere_mesh(size * 0.32F, 12)), accent};
  const render::Part line{render::share(render::tube_mesh(unit, size * 0.06F, 6)), accent};

  std::vector<std::pair<glm::vec3, Card>> labels;
  labels.reserve(annotations.size());
  for (const Annotation& annotation : annotations) {
    labels.emplace_back(shown_from_file * glm::dvec4(annotation.at, 1),
                        annotation_card(site.typesetter, annotation.text, depth));
  }
  std::ranges::stable_sort(labels, {}, [](const auto& label) { return -label.first.y; });

  // Columns run down the left, since the placard is on the right, and then down the right.
  const float half_column = half_column_at(depth);
  const float spacing = size / 3;
  float still_to_place = 0;
  for (const auto& label : labels) {
    still_to_place += label.second.size.y + spacing;
  }
  int column = 0;
  float top = half_column;
  for (auto& [point, card] : labels) {
    if (top - card.size.y < -half_column - size) {
      ++column;
      top = half_column;
    }
    top = std::min(top,
                   std::max(point.y - middle_.y + card.size.y / 2, still_to_place - half_column));
    const float side = column % 2 == 0 ? -1 : 1;
    const int columns_inside = column / 2;
    const float inner = std::max(stand.piece_size.x, stand.piece_size.z) / 2 +
                        size * static_cast<float>(3 + 15 * columns_inside);
    const glm::vec3 edge(side * inner, top - card.size.y / 2, 0);
    top -= card.size.y + spacing;
    still_to_place -= card.size.y + spacing;
    tree_.spawn(sheet_, {.transform = moved_to(edge + glm::vec3(side * card.size.x / 2, 0, 0)),
                         .parts = std::move(card.parts)});
    pins_.push_back({point, edge, tree_.spawn(site.root, {.parts = {head}, .touch = Touch::none}),
                     tree_.spawn(labels_, {.parts = {line}})});
  }
  follow(glm::mat4(1), {0, design_eye_height, stand.distance});
}

void AnnotationPins::show_labels(bool shown) {
  tree_[labels_].visible = shown;
}

void AnnotationPins::follow(const glm::mat4& moved, const glm::vec3& eye) {
  const glm::mat4 sheet =
      moved_to(middle_) *
      glm::mat4(glm::mat3(camera::world_from_eye(camera::looking_at(eye, middle_))));
  tree_[sheet_].transform = sheet;
  for (const Pin& pin : pins_) {
    const glm::vec3 point = moved * glm::vec4(pin.rest, 1);
    const glm::vec3 span =
        glm::vec3(sheet * glm::vec4(pin.label_edge, 1)) - point + glm::vec3(0, 1e-5F, 0);
    tree_[pin.head].transform = moved_to(point);
    tree_[pin.line].transform =
        glm::scale(render::aligned_with(point, glm::normalize(span)), {1, glm::length(span), 1});
  }
}

}  // namespace vitrine::exhibits
