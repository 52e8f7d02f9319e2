#pragma once

#include <string>
#include <vector>

#include "exhibits/surface/surface_spec.hpp"
#include "exhibits/widgets/slider.hpp"

namespace vitrine::exhibits {

struct SliderSpec {
  std::string name;  // among a state's values
  RichText label;
  SliderScale scale;
  std::string unit;
};

/// One for each parameter, and then those of the overlays that are shown.
std::vector<SliderSpec> slider_specs(const SurfaceSpec& spec, const SurfaceState& state);

}  // namespace vitrine::exhibits
