#pragma once

#include <algorithm>

#include <fmt/format.h>

#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::tests {

/// Requires one warning for each of the phrases, in their order, and no other.
inline void check_warnings(const std::vector<std::string>& warnings,
                           std::initializer_list<const char*> phrases) {
  INFO(fmt::format("{}", fmt::join(warnings, "\n")));
  REQUIRE(warnings.size() == phrases.size());
  for (std::size_t i = 0; i < warnings.size(); ++i) {
    CHECK_THAT(warnings[i], Catch::Contains(phrases.begin()[i]));
  }
}

inline void check_model_refused(const std::filesystem::path& file, const std::string& cause) {
  check_refused([](const auto& path) { exhibits::load_model(path); }, file, cause);
}

/// A PNG of one row of RGBA pixels.
inline std::filesystem::path write_row(const ScratchFolder& folder,
                                       const std::filesystem::path& name,
                                       const exhibits::Bytes& pixels) {
  auto file = folder.write(name, "");
  exhibits::write_png(file,
                      {static_cast<int>(pixels.size() / 4), 1, render::PixelFormat::srgb8, pixels},
                      exhibits::PngAlpha::keep);
  return file;
}

inline exhibits::Bytes texels_of(const render::TextureMap& map) {
  REQUIRE(map.texture);
  return map.texture->levels.at(0).pixels;
}

/// The area of the triangles that face +Z, less that of those that face away; and the sum of both.
inline glm::vec2 areas_of(const exhibits::LoadedModel& model) {
  glm::vec2 areas(0);
  for (const render::Part& part : model.parts) {
    const render::Mesh& mesh = *part.mesh;
    for (std::size_t face = 0; face < mesh.triangle_count(); ++face) {
      const auto at = [&](int i) { return mesh.positions[mesh.indices[face * 3 + i]]; };
      const float area = glm::cross(at(1) - at(0), at(2) - at(0)).z / 2;
      areas += glm::vec2(area, std::abs(area));
    }
  }
  return areas;
}

}  // namespace vitrine::tests
