#pragma once

#include "exhibits/surface/notation.hpp"

namespace vitrine::exhibits {

inline std::string figures(const glm::dvec3& vector, int count, double scale = 1) {
  std::string text = "(";
  for (int axis = 0; axis < count; ++axis) {
    text.append(figure(vector[axis], scale)).append(axis + 1 < count ? ",\u00A0" : ")");
  }
  return text;
}

}  // namespace vitrine::exhibits
