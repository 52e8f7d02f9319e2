#pragma once

#include <string>

#include "exhibits/editing/edit.hpp"

// How places are written in an exhibition's file.
namespace vitrine::exhibits {

/// Writes the present layout into [arrangement], and rooms that Vitrine drew into [plan]. What is
/// written already is left as it is. The edit must not have changed since it was read.
void write_arrangement(Edit& edit);

/// The entry of [arrangement.places] for an exhibit, and what it would hold now.
config::TomlPath kept_place_path(const std::string& id);
config::TomlValue kept_place_value(const Edit& edit, std::size_t index);

/// Takes away the exhibit's kept place, and its own keys that give one.
void release_place(Edit& edit, std::size_t index);

/// To the millimetre.
config::TomlValue position_value(const glm::dvec2& position);
/// In degrees.
config::TomlValue yaw_value(double yaw);

}  // namespace vitrine::exhibits
