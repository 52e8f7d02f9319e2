#pragma once

#include "exhibits/scene/framing.hpp"
#include "exhibits/signs/title_lettering.hpp"

namespace vitrine::exhibits {

inline Card title_lettering(const Typesetter& typesetter, const SceneSpec& scene, Theme theme) {
  return set_title(typesetter, scene, theme).card;
}

}  // namespace vitrine::exhibits
