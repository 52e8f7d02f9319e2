#include "exhibits/kinds/registry.hpp"

#include <array>

#include "exhibits/kinds/model.hpp"
#include "exhibits/kinds/picture.hpp"
#include "exhibits/kinds/wall_text.hpp"
#include "exhibits/reading/exhibition_path.hpp"
#include "exhibits/surface/surface_kind.hpp"

namespace vitrine::exhibits {

std::span<const Kind> all_kinds() {
  static constexpr std::array kinds{
      Kind{"model", read_model, true},       Kind{"picture", read_picture, true},
      Kind{"text", read_wall_text},          Kind{"surface", read_surface},
      Kind{"quadric", read_surface},         Kind{"tangent-plane", read_surface},
      Kind{"gradient-levels", read_surface}, Kind{"saddle-extrema", read_surface},
  };
  return kinds;
}

std::optional<Exhibition> read_exhibition(const std::filesystem::path& path,
                                          config::Diagnostics& diagnostics,
                                          const Reading& reading) {
  Exhibition exhibition = read_what_can_be(path, {reading}, diagnostics);
  if (diagnostics.has_errors()) {
    return std::nullopt;
  }
  return exhibition;
}

}  // namespace vitrine::exhibits
