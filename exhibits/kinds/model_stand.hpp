#pragma once

#include <optional>

#include "exhibits/scene/space.hpp"
#include "exhibits/text/card.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// The size that an author asked for. With neither, a model is fitted to a plinth.
struct ModelSizing {
  std::optional<float> height;
  std::optional<float> metres_per_unit;

  bool given() const { return height || metres_per_unit; }
  bool operator==(const ModelSizing&) const = default;
};

inline constexpr float longest_model_side = 60;

/// The scale that was asked for a model of this size in its own units. Nothing if none was, or if
/// it would make the model invisible or longer than `longest_model_side`.
std::optional<float> given_scale(const ModelSizing& sizing, const glm::vec3& size);
/// The scale at which it sits well on a plinth.
float fitted_scale(const glm::vec3& size);

/// The plinth, lectern and viewpoint that suit a piece, in the frame of its Space.
struct ModelStand {
  glm::vec3 piece_size{1};
  Furniture plinth;
  float distance = 1;  // of the viewpoint from the piece's middle
  CardStyle label;
  glm::vec3 label_foot{0};  // the middle of the placard's lower edge

  Space space() const;
};

ModelStand stand_for(const glm::vec3& piece_size, const Caption& caption, Surround surround);

/// The post and the plate for a placard whose lower edge is `height` above the origin.
render::Part lectern_part(float height, const glm::vec2& label_size);

/// The placard, slanted on its lectern.
std::vector<render::Part> lectern_parts(const ModelStand& stand, const render::Part& lectern,
                                        const Card& label);

}  // namespace vitrine::exhibits
