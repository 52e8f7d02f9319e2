#pragma once

#include <filesystem>
#include <functional>

#include "exhibits/assets/models/fault_tally.hpp"
#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/assets/models/texture_batch.hpp"

namespace vitrine::exhibits {

/// A mesh whose vertex v lies at `centre + v`.
struct CentredMesh {
  std::shared_ptr<const render::Mesh> mesh;
  glm::dvec3 centre{0};
};

/// Moves a mesh that lies far from zero to zero, and freezes it.
CentredMesh centred_mesh(render::Mesh mesh);

/// For a mesh that comes without a material: plaster, or matt white under its own colours.
render::Material plain_scan_material(bool has_colors);

/// Counts what a model will hold, before it is read. `add` throws BadContent past a limit.
struct ModelTally {
  std::size_t triangles = 0;
  std::size_t vertices = 0;
  std::size_t parts = 0;

  void add(std::size_t mesh_triangles, std::size_t mesh_vertices, std::size_t instances = 1);
};

/// Gathers what a format's reader finds, and makes a LoadedModel of it.
class ModelBuilder {
 public:
  ModelBuilder(std::filesystem::path file, int max_texture_side, JobSystem& jobs = inline_jobs())
      : file_(std::move(file)), textures_(max_texture_side, jobs) {}

  const std::filesystem::path& file() const { return file_; }
  TextureBatch& textures() { return textures_; }
  ModelAnimation& animation() { return model_.animation; }
  FaultTally& faults() { return faults_; }
  bool has_parts() const { return !model_.parts.empty(); }

  /// An empty mesh is passed over.
  void add_part(const CentredMesh& mesh, std::shared_ptr<const render::Material> material,
                PartAnchor anchor = {});

  /// Has the picture file that the model names decoded into `map`.
  void request_texture_file(render::TextureMap& map, const std::string& written,
                            render::PixelFormat format);

  /// A material that lives, where it is, for as long as its textures are on their way.
  std::shared_ptr<render::Material> keep(const render::Material& material);

  /// For maps that are made from others. `finish` calls it once the requested ones are filled in.
  void after_textures(std::function<void()> step) { after_textures_.push_back(std::move(step)); }

  void warn(const std::string& sentence);

  /// Throws BadContent if the model has no usable size, or if its faults leave nothing of it.
  LoadedModel finish();

 private:
  /// Leaves out what cannot be placed, and sets the origin and the parts' transforms about it.
  void place_parts();

  std::filesystem::path file_;
  LoadedModel model_;
  ModelTally tally_;
  FaultTally faults_;
  std::vector<std::function<void()>> after_textures_;
  std::vector<std::shared_ptr<render::Material>> materials_;
  TextureBatch textures_;
};

}  // namespace vitrine::exhibits
