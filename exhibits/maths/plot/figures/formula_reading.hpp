#pragma once

#include "exhibits/maths/plot/figures/object_reader.hpp"

namespace vitrine::exhibits::maths {

/// A `formula` object, with its domain and its own ranges.
SurfaceDefinition read_definition(ObjectReader& reader);

/// The definition's functions, in a box that means nothing and costs no fitting.
Surface compile_definition(ObjectReader& reader, SurfaceDefinition definition);

/// Those that suit its form. They are not signed.
std::vector<Function> read_constraints(ObjectReader& reader, const Surface& compiled);

/// Its `show`, `point` and `at`. Returns the site that `at` gives, or else the middle.
glm::dvec3 read_overlays(ObjectReader& reader, const Surface& compiled);

}  // namespace vitrine::exhibits::maths
