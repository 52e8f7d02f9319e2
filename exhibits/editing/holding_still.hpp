#pragma once

#include <functional>
#include <set>
#include <string>

#include "exhibits/editing/edit.hpp"

// Vitrine's own layout shifts every piece when one changes. These write it down, so that it cannot.
namespace vitrine::exhibits {

/// Writes the present layout into [arrangement], and rooms that Vitrine drew into [plan]. What is
/// written already is left as it is. The edit must not have changed since it was read.
void write_arrangement(Edit& edit);

/// Whether all but the exhibits named is where it was: the pieces, the walls and the signs.
bool stands_still(const Edit& before, const Edit& after, const std::set<std::string>& except);

/// Makes a change and reads it back. If that would move anything else, the arrangement is written
/// first. It returns whether all else has stayed, which only a lack of space prevents.
bool change_alone(Edit& edit, const std::set<std::string>& except,
                  const std::function<void(Edit&)>& change);

/// The exhibits that are laid out as one with this, itself among them.
std::vector<std::size_t> members_with(const Edit& edit, std::size_t index);
std::set<std::string> ids_with(const Edit& edit, std::size_t index);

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
