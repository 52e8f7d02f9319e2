#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/publish/gltf/writer.hpp"

namespace vitrine::exhibits {

/// The manifest's Streamed: the grades of one thing, which are added from the coarsest.
class StreamedEntry {
 public:
  /// A grade that adds nothing to the one before only makes that one serve for longer.
  void add(SiteFolder& folder, const Snapshot& snapshot, float pixels_per_metre,
           const GltfDetail& detail);
  bool empty() const { return grades_.empty(); }
  nlohmann::json json() const;

 private:
  render::Box box_;
  nlohmann::json grades_ = nlohmann::json::array();
};

}  // namespace vitrine::exhibits
