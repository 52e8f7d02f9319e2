#pragma once

#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// Good until the scene is left or read again.
struct FocusedExhibit {
  const ExhibitSpec& spec;
  const Site& site;
  const Space& space;
};

/// Where a narration's words keep their place on a screen.
struct SubtitlePlace {
  glm::mat4 world_from_foot{1};  // in ems, from the middle of their lower edge
  float width = 30;
};

}  // namespace vitrine::exhibits
