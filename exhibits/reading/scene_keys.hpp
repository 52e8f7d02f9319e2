#pragma once

#include <filesystem>

#include "config/table.hpp"
#include "exhibits/reading/reading_context.hpp"

namespace vitrine::exhibits {

class ReadingSession;

/// Of exhibits in one scene, and of obstacles.
inline constexpr std::size_t most_in_a_scene = 2'000;

/// Reads a scene from the table of `file`, with `inherited` showing through where that is silent.
SceneSpec read_scene(const config::Table& own, const config::Table& inherited,
                     const std::filesystem::path& file, ReadingSession& session);

}  // namespace vitrine::exhibits
