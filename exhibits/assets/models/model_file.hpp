#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/base/job_system.hpp"

// glTF, GLB, OBJ, PLY and STL. Every function is thread-safe.
namespace vitrine::exhibits {

/// Textures are scaled down to `max_texture_side` and come with their mipmaps. Throws AssetError.
LoadedModel load_model(const std::filesystem::path& file,
                       int max_texture_side = render::portable_texture_side,
                       JobSystem& jobs = inline_jobs());

/// Roughly the box that `model_bounds` will give, from a glTF's JSON. Nothing for another format,
/// or for a file that does not tell, seems to have stray points or cannot be read.
std::optional<render::Box> probe_model(const std::filesystem::path& file,
                                       const glm::mat3& rotation = glm::mat3(1));

/// The picture files that a model names, found without loading it. None if it cannot be read.
std::vector<std::filesystem::path> model_texture_files(const std::filesystem::path& file);

/// Every other file that loading it would look for, there or not: buffers, materials and pictures.
std::vector<std::filesystem::path> model_linked_files(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
