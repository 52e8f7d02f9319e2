#pragma once

#include <string>

#include <glm/glm.hpp>

// Numbers for readouts, as LaTeX. What is only rounding error beside `scale` is 0.
namespace vitrine::exhibits {

std::string shown_number(double value, double scale = 1, int digits = 3);

/// "(1, -2)", from the first `count` coordinates.
std::string shown_tuple(const glm::dvec3& vector, int count, double scale = 1, int digits = 3);

/// To six digits, after its closed form if those digits are not all of it.
std::string shown_exactly(double value);

}  // namespace vitrine::exhibits
