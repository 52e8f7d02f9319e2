#pragma once

#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "render/box.hpp"

// Numbers, vectors and boxes for a site's JSON. Each reads back as the same bits.
namespace vitrine::exhibits {

inline nlohmann::json numbers(double value) {
  return value;
}

/// With no more digits than a float needs.
inline nlohmann::json numbers(float value) {
  const std::string shortest = fmt::format("{}", std::isfinite(value) ? value : 0);
  double widened = 0;
  std::from_chars(shortest.data(), shortest.data() + shortest.size(), widened);
  return widened;
}

template <int Size, typename Number>
nlohmann::json numbers(const glm::vec<Size, Number>& vector) {
  nlohmann::json list = nlohmann::json::array();
  for (int index = 0; index < Size; ++index) {
    if constexpr (std::is_integral_v<Number>) {
      list.push_back(vector[index]);
    } else {
      list.push_back(numbers(vector[index]));
    }
  }
  return list;
}

/// Column by column.
template <int Columns, int Rows, typename Number>
nlohmann::json numbers(const glm::mat<Columns, Rows, Number>& matrix) {
  nlohmann::json list = nlohmann::json::array();
  for (int index = 0; index < Columns * Rows; ++index) {
    list.push_back(numbers(matrix[index / Rows][index % Rows]));
  }
  return list;
}

inline nlohmann::json numbers(const render::Box& box) {
  return {{"min", numbers(box.min)}, {"max", numbers(box.max)}};
}

}  // namespace vitrine::exhibits
