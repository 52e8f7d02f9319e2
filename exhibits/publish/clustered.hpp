#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/publish/publishing.hpp"
#include "exhibits/publish/snapshot.hpp"

// A large model, as the clusters that the program streams. Both functions throw AssetError if its
// pages have gone and its file cannot be read.
namespace vitrine::exhibits {

/// Puts one page of the whole model in place of the node's stand-ins, as a child for each surface.
/// A browser draws the clusters in the material of that child.
void show_overview(Snapshot& snapshot, ClusterPages& pages);

/// Writes all the pages, a few at a time, and gives the manifest's Clusters. For `is_studied`, see
/// GltfDetail.
nlohmann::json clusters_entry(const Publishing& publishing, const SceneTree& tree,
                              const Publication::Clustered& clustered, bool is_studied);

}  // namespace vitrine::exhibits
