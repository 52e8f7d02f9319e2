#include "exhibits/assets/models/clusters/page_partition.hpp"

#include <map>
#include <numeric>
#include <random>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::exhibits {
namespace {

glm::vec3 middle_of(const MeshPatch& patch, const render::Affine& placed, std::size_t primitive) {
  const render::Mesh& mesh = *patch.mesh;
  const auto corner = [&](std::size_t at) { return mesh.positions[mesh.indices[at]]; };
  const std::size_t at = 3 * primitive;
  return placed(patch.has_points() ? corner(primitive)
                                   : (corner(at) + corner(at + 1) + corner(at + 2)) / 3.0F);
}

class CellTree {
 public:
  CellTree(std::vector<glm::vec3> samples, std::size_t cells, const glm::mat3& axes)
      : axes_(axes), planes_(cells) {
    divide(samples, 0, cells);
  }

  std::uint32_t cell_of(const glm::vec3& point) const {
    std::size_t first = 0;
    for (std::size_t end = planes_.size(); end - first > 1;) {
      const std::size_t middle = (first + end) / 2;
      const glm::vec4& plane = planes_[middle];
      (glm::dot(glm::vec3(plane), point) < plane.w ? end : first) = middle;
    }
    return static_cast<std::uint32_t>(first);
  }

 private:
  glm::vec3 longest_axis(std::span<const glm::vec3> samples) const {
    glm::dvec3 sum(0);
    glm::dvec3 squares(0);
    for (const glm::vec3& sample : samples) {
      const glm::dvec3 along = (sample - samples.front()) * axes_;
      sum += along;
      squares += along * along;
    }
    const glm::dvec3 spread = squares - sum * sum / static_cast<double>(samples.size());
    return axes_[spread.x > std::max(spread.y, spread.z) ? 0 : (spread.y > spread.z ? 1 : 2)];
  }

  void divide(std::span<glm::vec3> samples, std::size_t first, std::size_t end) {
    if (end - first < 2 || samples.empty()) {
      return;
    }
    const glm::vec3 axis = longest_axis(samples);
    const auto along = [&](const glm::vec3& sample) { return glm::dot(axis, sample); };
    const std::size_t middle = (first + end) / 2;
    const std::size_t below = samples.size() * (middle - first) / (end - first);
    std::ranges::nth_element(samples, samples.begin() + static_cast<std::ptrdiff_t>(below), {},
                             along);
    planes_[middle] = {axis, along(samples[below])};
    divide(samples.first(below), first, middle);
    divide(samples.subspan(below), middle, end);
  }

  glm::mat3 axes_;
  std::vector<glm::vec4> planes_;  // each has the number of the first cell beyond it
};

glm::mat3 axes_of_level(int level) {
  const auto angle = static_cast<float>(level);
  const glm::mat4 turned = glm::rotate(glm::mat4(1), 0.72F * angle, {0, 1, 0});
  return {glm::rotate(turned, 0.61F * angle, {0.8F, 0, 0.6F})};
}

template <typename Value>
std::vector<Value> values_at(const std::vector<Value>& stream,
                             const std::vector<std::uint32_t>& sources) {
  std::vector<Value> values(stream.empty() ? 0 : sources.size());
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] = stream[sources[at]];
  }
  return values;
}

struct ClusterDraft {
  render::Mesh mesh;
  std::vector<std::uint32_t> places;

  void add(const MeshPatch& patch, std::span<const std::uint32_t> primitives, std::uint32_t first) {
    const render::Mesh& from = *patch.mesh;
    const std::size_t corners = patch.corners();
    render::Mesh piece{.topology = from.topology};
    Renumbering numbers(corners * primitives.size());
    piece.indices.reserve(corners * primitives.size());
    for (const std::uint32_t primitive : primitives) {
      for (std::size_t corner = 0; corner < corners; ++corner) {
        piece.indices.push_back(numbers(from.indices[corners * (primitive - first) + corner]));
      }
    }
    const std::vector<std::uint32_t>& sources = numbers.sources();
    piece.positions = values_at(from.positions, sources);
    piece.normals = values_at(from.normals, sources);
    piece.tangents = values_at(from.tangents, sources);
    piece.uvs = values_at(from.uvs, sources);
    piece.second_uvs = values_at(from.second_uvs, sources);
    piece.colors = values_at(from.colors, sources);
    if (mesh.indices.empty() && patch.transform == glm::mat4(1)) {
      mesh = std::move(piece);
    } else {
      mesh.topology = from.topology;
      render::append(mesh, piece, patch.transform);
    }
    mesh.error = std::max(mesh.error, patch.error);
    const std::vector<std::uint32_t> more = values_at(patch.places, sources);
    places.insert(places.end(), more.begin(), more.end());
  }
};

}  // namespace

PagePartition::PagePartition(std::span<const MeshPatch> patches, std::size_t places,
                             std::size_t pages, int level, JobSystem& jobs)
    : patches_(patches), starts_(pages + 1) {
  for (const MeshPatch& patch : patches) {
    firsts_.push_back(firsts_.back() + patch.primitives());
  }
  const CellTree tree(sample(), pages, axes_of_level(level));
  std::vector<std::uint32_t> cells(firsts_.back());
  constexpr std::size_t batch = 1 << 16;
  jobs.for_each((cells.size() + batch - 1) / batch, [&](std::size_t index) {
    const std::size_t end = std::min((index + 1) * batch, cells.size());
    for (auto at = static_cast<std::uint32_t>(index * batch); at < end;) {
      const std::size_t patch = patch_of(at);
      const render::Affine placed(patches[patch].transform);
      for (; at < end && at < firsts_[patch + 1]; ++at) {
        cells[at] = tree.cell_of(middle_of(patches[patch], placed, at - firsts_[patch]));
      }
    }
  });
  find_borders(cells, places);
  for (const std::uint32_t cell : cells) {
    ++starts_[cell];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(cells.size());
  for (std::uint32_t primitive = firsts_.back(); primitive-- > 0;) {
    members_[--starts_[cells[primitive]]] = primitive;
  }
  if (!members_.empty()) {
    starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
  }
}

std::size_t PagePartition::patch_of(std::uint32_t primitive) const {
  return std::ranges::upper_bound(firsts_, primitive) - firsts_.begin() - 1;
}

std::vector<glm::vec3> PagePartition::sample() const {
  constexpr std::uint32_t stride = 32;
  std::minstd_rand random(1);
  std::vector<glm::vec3> samples;
  for (std::uint32_t start = 0; start + stride <= firsts_.back(); start += stride) {
    const std::uint32_t primitive = start + static_cast<std::uint32_t>(random() % stride);
    const std::size_t patch = patch_of(primitive);
    samples.push_back(middle_of(patches_[patch], render::Affine(patches_[patch].transform),
                                primitive - firsts_[patch]));
  }
  return samples;
}

void PagePartition::find_borders(std::span<const std::uint32_t> cells, std::size_t places) {
  std::vector<std::uint32_t> owners(places, Cluster::none);
  on_borders_.resize(places);
  for (std::size_t index = 0; index < patches_.size(); ++index) {
    const MeshPatch& patch = patches_[index];
    for (std::size_t at = 0, end = 3 * patch.mesh->triangle_count(); at < end; ++at) {
      const std::uint32_t place = patch.places[patch.mesh->indices[at]];
      const std::uint32_t cell = cells[firsts_[index] + at / 3];
      if (owners[place] != Cluster::none && owners[place] != cell) {
        on_borders_[place] = true;
      }
      owners[place] = cell;
    }
  }
}

std::vector<MeshPatch> PagePartition::clusters_of(std::size_t page) const {
  std::map<std::pair<std::uint32_t, std::uint32_t>, ClusterDraft> drafts;
  auto rest = std::span(members_).subspan(starts_[page], starts_[page + 1] - starts_[page]);
  while (!rest.empty()) {
    const std::size_t index = patch_of(rest.front());
    const std::size_t count = std::ranges::lower_bound(rest, firsts_[index + 1]) - rest.begin();
    const MeshPatch& patch = patches_[index];
    drafts[{patch.surface, patch.finer}].add(patch, rest.first(count), firsts_[index]);
    rest = rest.subspan(count);
  }
  std::vector<MeshPatch> clusters;
  clusters.reserve(drafts.size());
  for (auto& [key, draft] : drafts) {
    const float error = draft.mesh.error;
    clusters.push_back({render::share(std::move(draft.mesh)), std::move(draft.places), key.first,
                        key.second, error});
  }
  return clusters;
}

}  // namespace vitrine::exhibits
