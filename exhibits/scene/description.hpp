#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/text/rich_text.hpp"

namespace vitrine::exhibits {

/// What an exhibit shows just now, beyond its caption, for a reader who cannot visit it.
struct Description {
  std::optional<maths::Formula> formula;
  std::vector<maths::Formula> conditions;  // where the formula holds
  maths::Parameters values;                // of the parameters in those
  std::vector<RichText> notes;
  /// Half the width and height of its still, a metre from the eye. Without it, the piece fills it.
  std::optional<glm::vec2> half_view;
  std::string transcript;  // of a film or a recording
};

}  // namespace vitrine::exhibits
