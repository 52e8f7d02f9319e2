#pragma once

#include <optional>

#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/base/job_system.hpp"

// glTF and GLB, behind model_file.hpp. Each function throws BadContent.
namespace vitrine::exhibits {

LoadedModel load_gltf(const std::filesystem::path& path, ByteView bytes, int max_texture_side,
                      JobSystem& jobs = inline_jobs());

std::optional<render::Box> probe_gltf(const std::filesystem::path& path, const glm::mat3& rotation);

/// The encoded bytes of a picture that it holds in a buffer or a data URI.
Bytes gltf_inner_picture(const std::filesystem::path& path, int number);

/// The pictures that lie outside it, as it names them.
std::vector<std::string> gltf_picture_names(const std::filesystem::path& path);
/// The same, and the buffers.
std::vector<std::string> gltf_linked_names(const std::filesystem::path& path);

/// Its triangles and points, from the JSON alone. Instances of one node count once.
std::size_t gltf_stated_primitives(const std::filesystem::path& path);

}  // namespace vitrine::exhibits
