#pragma once

#include "exhibits/cache/store.hpp"
#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/stage/wall_graphics.hpp"

namespace vitrine::exhibits {

/// How a title is set.
struct TitleSetting {
  std::optional<glm::vec3> wall_color;
  /// Over an introduction it is set as that is: this wide, from its margin, and rather smaller.
  std::optional<float> column;
  bool repeats_heading = false;  // of the introduction, so that its own words are left out
};

struct TitleLettering {
  Card card;  // with a gap for the logo, and no size if there is nothing to show
  render::Box logo;
};

/// A scene's logo, title and opening words, for a wall.
TitleLettering set_title(const Typesetter& typesetter, const SceneSpec& scene, Theme theme,
                         const TitleSetting& setting = {});

/// Throws AssetError.
std::shared_ptr<const WallPicture> stored_logo(Store& store, const HouseStyle& style,
                                               const glm::vec3& wall_color);

}  // namespace vitrine::exhibits
