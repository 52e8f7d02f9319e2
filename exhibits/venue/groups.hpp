#pragma once

#include <optional>
#include <vector>

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/layout.hpp"

// Which of a scene's exhibits belong together. Exhibits are numbered as in the scene.
namespace vitrine::exhibits {

/// Other than a room.
bool asks_for_a_place(const ExhibitSpec& spec);

/// Each group's members, in file order. What stands and what hangs are in different groups, and a
/// long row of what stands is several. It warns of what cannot be as it is written.
std::vector<std::vector<std::size_t>> groups_in(const SceneSpec& scene,
                                                const std::vector<Wish>& wishes,
                                                config::Diagnostics& diagnostics);

/// The first lettered text that is in the first room, or in none in particular.
std::optional<std::size_t> introduction_of(const SceneSpec& scene);

/// The name by which an exhibit asks for the room in which visitors start. It may be empty.
std::string first_room_of(const SceneSpec& scene);

}  // namespace vitrine::exhibits
