#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/publish/gltf/writer.hpp"

namespace vitrine::exhibits {

/// The manifest's Streamed: the grades of one thing, which are added from the coarsest.
class StreamedEntry {
 public:
  explicit StreamedEntry(SiteFolder& folder) : folder_(folder) {}

  /// A grade that has no more in it than the one before takes that one's place.
  void add(const Snapshot& snapshot, float pixels_per_metre, const GltfDetail& detail = {});
  nlohmann::json finish();

 private:
  void write_latest();

  SiteFolder& folder_;
  render::Box box_;
  nlohmann::json grades_ = nlohmann::json::array();
  std::optional<GltfFile> latest_;
  float latest_pixels_per_metre_ = 0;
};

}  // namespace vitrine::exhibits
