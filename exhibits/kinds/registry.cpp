#include "exhibits/kinds/registry.hpp"

#include <array>

#include "exhibits/kinds/model.hpp"
#include "exhibits/kinds/picture.hpp"
#include "exhibits/kinds/wall_text.hpp"

namespace vitrine::exhibits {

std::span<const Kind> all_kinds() {
  static constexpr std::array kinds{
      Kind{"model", read_model, true},
      Kind{"picture", read_picture, true},
      Kind{"text", read_wall_text},
  };
  return kinds;
}

}  // namespace vitrine::exhibits
