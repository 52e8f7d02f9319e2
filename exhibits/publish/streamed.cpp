#include "exhibits/publish/streamed.hpp"

#include "exhibits/publish/json_numbers.hpp"

namespace vitrine::exhibits {

void StreamedEntry::add(const Snapshot& snapshot, float pixels_per_metre,
                        const GltfDetail& detail) {
  std::optional<GltfFile> file = gltf_of(folder_, snapshot, detail);
  if (!file) {
    return;
  }
  if (latest_ && latest_->gpu_bytes != file->gpu_bytes) {
    write_latest();
  }
  box_.include(bounds_of(snapshot));
  latest_ = std::move(file);
  latest_pixels_per_metre_ = pixels_per_metre;
}

void StreamedEntry::write_latest() {
  if (const std::optional<GltfFile> file = std::exchange(latest_, std::nullopt)) {
    grades_.push_back({{"pixelsPerMetre", numbers(latest_pixels_per_metre_)},
                       {"file", site_address(folder_.add(file->bytes, "glb"))},
                       {"bytes", file->gpu_bytes}});
  }
}

nlohmann::json StreamedEntry::finish() {
  write_latest();
  return {{"box", numbers(box_)}, {"grades", grades_}};
}

}  // namespace vitrine::exhibits
