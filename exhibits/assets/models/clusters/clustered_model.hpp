#pragma once

#include <filesystem>

#include "exhibits/assets/models/clusters/cluster_building.hpp"
#include "exhibits/assets/models/loaded_model.hpp"

namespace vitrine::exhibits {

/// In triangles and points. A smaller model is well enough served by levels of its whole meshes.
inline constexpr std::size_t fewest_worth_clusters = 500'000;

/// From its JSON alone. False for any other file.
bool is_gltf_worth_clusters(const std::filesystem::path& file);
/// An animated model is not, nor one that is large only by its instances.
bool is_worth_clusters(const LoadedModel& model);

/// Hands the pages to `sink`, and returns a stand-in that has `clusters`. Its first parts are
/// coarse copies of the hierarchy's surfaces. Lines and instances follow as they were.
LoadedModel clustered(LoadedModel model, const PageSink& sink, JobSystem& jobs,
                      const ClusterSizes& sizes = {});

}  // namespace vitrine::exhibits
