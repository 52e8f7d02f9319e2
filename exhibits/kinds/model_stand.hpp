#pragma once

#include <optional>

#include "exhibits/kinds/true_size.hpp"
#include "exhibits/scene/space.hpp"
#include "exhibits/text/card.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// The size that an author asked for. With neither, a model is fitted to a plinth.
struct ModelSizing {
  std::optional<float> height;
  std::optional<float> metres_per_unit;
  SolidSize measured;  // empty if either of those is given

  bool given() const { return height || metres_per_unit || measured != SolidSize(); }
  bool operator==(const ModelSizing&) const = default;
};

inline constexpr float longest_model_side = 60;

/// The scale that was asked for a model of this size in its own units. Nothing if none was, or if
/// it would make the model invisible or longer than `longest_model_side`.
std::optional<float> given_scale(const ModelSizing& sizing, const glm::vec3& size);
/// The scale at which it sits well on a plinth.
float fitted_scale(const glm::vec3& size);

/// The plinth, label and viewpoint that suit a piece, in the frame of its Space.
struct ModelStand {
  glm::vec3 piece_size{1};
  Furniture plinth;
  float distance = 1;  // of the viewpoint from the piece's middle
  CardStyle label;
  glm::vec3 label_foot{0};  // the lowest place for the middle of the label's lower edge

  Space space() const;
  /// High on the plinth's face.
  glm::mat4 label_place(const glm::vec2& size) const;
};

ModelStand model_stand(const glm::vec3& piece_size, const CardStyle& label);

}  // namespace vitrine::exhibits
