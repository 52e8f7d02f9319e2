#include "exhibits/publish/streamed.hpp"

#include "exhibits/publish/json_numbers.hpp"

namespace vitrine::exhibits {

void StreamedEntry::add(SiteFolder& folder, const Snapshot& snapshot, float pixels_per_metre,
                        const GltfDetail& detail) {
  const std::optional<GltfFile> file = add_gltf(folder, snapshot, detail);
  if (!file) {
    return;
  }
  box_.include(bounds_of(snapshot));
  const std::string address = site_address(file->name);
  if (grades_.empty() || grades_.back()["file"] != address) {
    grades_.push_back({{"file", address}, {"bytes", file->gpu_bytes}});
  }
  grades_.back()["pixelsPerMetre"] = numbers(pixels_per_metre);
}

nlohmann::json StreamedEntry::json() const {
  return {{"box", numbers(box_)}, {"grades", grades_}};
}

}  // namespace vitrine::exhibits
