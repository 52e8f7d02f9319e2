#pragma once

#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Converts a scan's sRGB colours. Files run them up to 1, 255 or 65535, whatever type they
/// declare, so the scale is the least of those, from `least_scale` on, that nearly all of them fit.
void make_scan_colors_linear(std::vector<glm::vec4>& colors, float least_scale);

/// An alpha of 0 marks a vertex that was given no colour. Those become plaster, or the stream is
/// emptied if all are so.
void fill_in_scan_colors(std::vector<glm::vec4>& colors);

}  // namespace vitrine::exhibits
