#pragma once

#include <filesystem>

#include "exhibits/assets/models/levels/graded_model.hpp"
#include "exhibits/base/job_system.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/cache/file_states.hpp"

// What is slow to make, from the disk cache if it is there. Any thread may call these.
namespace vitrine::exhibits {

class ClusterPages;

/// A piece's file, and those that it names, as they were at one time. All grades of a piece come
/// from the same Source, so a file that has changed since then is refused.
struct Source {
  std::filesystem::path file;
  FileStates states;
  Digest content{};
};

Source source_of(DiskCache& cache, const std::filesystem::path& file, FileStates states);
/// A picture names no other file.
Source picture_source(DiskCache& cache, const std::filesystem::path& file);

/// Throws AssetError. Given the source's `pages`, a large model becomes a stand-in with `clusters`,
/// unless the grade has whole meshes.
GradedModel prepared_model(DiskCache& cache, const Source& source, const glm::mat3& rotation,
                           Grade grade, JobSystem& jobs = inline_jobs(),
                           ClusterPages* pages = nullptr);

/// As `model_bounds`, from the model's file. Throws AssetError.
render::Box prepared_bounds(DiskCache& cache, const std::filesystem::path& file,
                            const glm::mat3& rotation);

/// A picture laid on the white of a mount, with its mipmaps.
struct GradedPicture {
  std::shared_ptr<const render::Texture> texture;
  glm::ivec2 full_size{0};
  std::vector<std::string> warnings;  // each reads "FILE: what"
  bool is_drawing = false;
};

/// Throws AssetError.
GradedPicture prepared_picture(DiskCache& cache, const Source& source, int longest_side,
                               int page = 0, Packing packing = Packing::none,
                               JobSystem& jobs = inline_jobs());

}  // namespace vitrine::exhibits
