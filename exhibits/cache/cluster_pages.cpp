#include "exhibits/cache/cluster_pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/platform/process.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/clusters/clustered_model.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/cache/page_codec.hpp"

namespace vitrine::exhibits {
namespace {

constexpr const char* no_room_for_clusters = "there is no room on the disk for its clusters";

}  // namespace

ClusterPages::ClusterPages(DiskCache& cache, JobSystem& jobs, Source source)
    : cache_(cache), jobs_(jobs), source_(std::move(source)) {}

Digest ClusterPages::key_of(std::uint32_t page) const {
  constexpr int page_version = 1;
  return digest_of_bytes(fmt::format("clusters {} {} {} {}", page_version, source_.content[0],
                                     source_.content[1], page));
}

LoadedModel ClusterPages::write_pages(LoadedModel model) {
  // No page of other content may go under this key.
  if (!are_current(source_.states)) {
    throw BadContent("it was changed while it was being read");
  }
  // All levels together take a little less on the disk than the first does in memory.
  cache_.find_room(source_.content, memory_of(model.parts).meshes);
  DiskCache& cache = cache_.present();
  const PageSink keep = [&](std::uint32_t page, std::span<const MeshPatch> clusters) {
    cache.write(key_of(page), encode_page(clusters));
  };
  LoadedModel stand_in = clustered(std::move(model), keep, jobs_);
  was_made_ = true;
  config::release_free_memory();
  return stand_in;
}

LoadedModel ClusterPages::cut_up(const Load& load,
                                 const std::function<LoadedModel(const Load&)>& unless_cached) {
  const std::scoped_lock making(making_);
  if (stand_in_) {
    return *stand_in_;
  }
  LoadedModel made = unless_cached([&] {
    LoadedModel model = load();
    return is_worth_clusters(model) ? write_pages(std::move(model)) : std::move(model);
  });
  if (cache_.has_overflowed()) {
    stand_in_ = made;
  }
  return made;
}

void ClusterPages::adopt(const std::shared_ptr<const ClusterHierarchy>& hierarchy) {
  std::call_once(adopted_, [&] { hierarchy_ = hierarchy; });
}

void ClusterPages::make_again() {
  if (was_made_) {
    cache_.overflow();  // or the usual cache might lose them again and again
  }
  if (!are_current(source_.states)) {
    throw BadContent("it has been changed or removed");
  }
  constexpr int smallest_textures = 16;
  write_pages(load_model(source_.file, smallest_textures, jobs_));
}

std::optional<ClusterPages::Meshes> ClusterPages::read_if_there(std::uint32_t page) const {
  std::optional<std::string> bytes = cache_.present().read(key_of(page));
  if (!bytes) {
    return std::nullopt;
  }
  Meshes meshes = decode_page(*std::move(bytes));
  if (meshes.size() != hierarchy_->pages.at(page).cluster_count) {
    throw BadContent("its clusters in the cache do not belong together; delete the cache");
  }
  return meshes;
}

ClusterPages::Meshes ClusterPages::read(std::uint32_t page) {
  return naming_failures(source_.file, [&] {
    std::optional<Meshes> meshes = read_if_there(page);
    if (meshes) {
      return *std::move(meshes);
    }
    const std::scoped_lock making(making_);
    // Another thread may have made them meanwhile.
    while (!(meshes = read_if_there(page))) {
      if (was_made_ && cache_.has_overflowed()) {
        throw BadContent(no_room_for_clusters);
      }
      make_again();
    }
    return *std::move(meshes);
  });
}

void ClusterPages::secure_finest() {
  for (std::uint32_t page = 0; page < hierarchy_->finest_pages; ++page) {
    if (!cache_.present().holds(key_of(page))) {
      read(page);
    }
  }
}

float ClusterPages::reach_along(const glm::vec3& direction) {
  std::vector<std::pair<float, std::uint32_t>> by_reach;
  for (std::uint32_t page = 0; page < hierarchy_->finest_pages; ++page) {
    const render::Box& box = hierarchy_->pages[page].box;
    const glm::vec3 corner = glm::mix(box.min, box.max, glm::greaterThan(direction, glm::vec3(0)));
    by_reach.emplace_back(glm::dot(direction, corner), page);
  }
  std::ranges::sort(by_reach, std::greater());
  float reach = -std::numeric_limits<float>::infinity();
  for (auto next = by_reach.begin(); next != by_reach.end() && next->first > reach; ++next) {
    for (const auto& mesh : read(next->second)) {
      for (const glm::vec3& position : mesh->positions) {
        reach = std::max(reach, glm::dot(direction, position));
      }
    }
  }
  return reach;
}

render::Box ClusterPages::bounds(const LoadedModel& stand_in, const glm::mat3& rotation) {
  render::Box box;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 direction = glm::transpose(rotation)[axis];
    box.min[axis] = -reach_along(-direction);
    box.max[axis] = reach_along(direction);
  }
  box.include(model_bounds(
      {.parts = {stand_in.parts.begin() + hierarchy_->surfaces, stand_in.parts.end()}}, rotation));
  return box;
}

}  // namespace vitrine::exhibits
