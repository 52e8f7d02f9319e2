#pragma once

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

// An exhibit's `params`.
namespace vitrine::exhibits {

void read_parameters(const config::Table& params, SurfaceSpec& spec);
/// Once the rest of the spec has been read.
void warn_of_idle_parameters(const config::Table& params, const SurfaceSpec& spec);

}  // namespace vitrine::exhibits
