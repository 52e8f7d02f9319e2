#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "config/diagnostics.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

struct CheckReport {
  std::size_t scenes = 0;
  std::size_t exhibits = 0;
  std::size_t memory_bytes = 0;           // for the meshes and textures of the largest scene
  std::vector<NarrationSpec> narrations;  // they exist; whoever can decode sound should try them
};

/// Reads, lays out and loads everything in every language, with no GPU, and reports every problem.
/// What would become a placeholder is an error here.
CheckReport check_exhibition(const std::filesystem::path& path, config::Diagnostics& diagnostics,
                             const Reading& reading = {});

}  // namespace vitrine::exhibits
