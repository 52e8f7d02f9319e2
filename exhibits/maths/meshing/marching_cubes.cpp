#include "exhibits/maths/meshing/marching_cubes.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory_resource>
#include <mutex>
#include <optional>

#include "exhibits/maths/meshing/cube_cases.hpp"
#include "exhibits/maths/meshing/lattice.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int slab_depth = 8;    // cells along z that make one task
constexpr int block_width = 16;  // cells along x and y that one interval speaks for

/// Its last `borrowed` vertices lie on its top face, and are the first of the slab above.
struct Slab {
  std::span<const glm::dvec3> points;
  std::span<const std::uint32_t> indices;
  std::size_t borrowed = 0;
};

/// Holds all slabs in one block. Fresh pages cost more than the marching does, and the C library
/// keeps a large block's pages for the next mesh, but gives those of many small ones back.
class SlabStore {
 public:
  explicit SlabStore(int samples)
      : memory_(std::min(std::size_t{1024} * samples * samples, std::size_t{16} << 20)) {}

  Slab keep(const Slab& slab) { return {copy(slab.points), copy(slab.indices), slab.borrowed}; }

 private:
  template <class Item>
  std::span<const Item> copy(std::span<const Item> items) {
    std::unique_lock lock(mutex_);
    Item* const room = std::pmr::polymorphic_allocator<Item>(&memory_).allocate(items.size());
    lock.unlock();
    return {room, std::uninitialized_copy(items.begin(), items.end(), room)};
  }

  std::mutex mutex_;
  std::pmr::monotonic_buffer_resource memory_;
};

/// NaN if the sign changes by a pole, a jump or a gap, across which values never draw together.
glm::dvec3 bisect_edge(const Function& function, glm::dvec3 a, glm::dvec3 b, double at_a,
                       double at_b) {
  double halfway_gap = 0;
  for (int step = 0; step < 36; ++step) {
    const glm::dvec3 middle = (a + b) * 0.5;
    const double value = function(middle);
    const bool beside_a = (value < 0) == (at_a < 0);
    (beside_a ? a : b) = middle;
    (beside_a ? at_a : at_b) = value;
    halfway_gap = step == 18 ? std::abs(at_a - at_b) : halfway_gap;
  }
  return std::abs(at_a - at_b) <= halfway_gap / 2 ? a : glm::dvec3(no_value);
}

template <class Visit>
void for_each_bit(std::uint64_t bits, int first, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(first + std::countr_zero(bits));
  }
}

/// Marches slabs two layers at a time. Signs are kept as bits, so 64 cells are dismissed at once.
class SlabMarcher {
 public:
  SlabMarcher(const Function& function, const Lattice& lattice)
      : function_(function),
        lattice_(lattice),
        reader_(lattice),
        samples_(lattice.samples()),
        words_((samples_ + 63) / 64 + 1),
        blocks_((samples_ - 2) / block_width + 1),
        area_(samples_ * samples_),
        values_(new double[2 * static_cast<std::size_t>(area_)]),
        vertices_(new std::uint32_t[6 * static_cast<std::size_t>(area_)]),
        signs_(2 * static_cast<std::size_t>(samples_) * words_) {}

  /// The slab is valid until the next call.
  Slab march(int bottom) {
    const int top = std::min(bottom + slab_depth, samples_ - 1);
    points_.clear();
    index_count_ = 0;
    survey(bottom, top);
    any_doubt_ = std::ranges::count(doubtful_, 1) > 0;
    std::size_t below_top = 0;
    for (int k = bottom; k <= top; ++k) {
      sample_layer(k);
      if (k > bottom) {
        cross_edges<2>(k - 1);
      }
      below_top = points_.size();
      cross_edges<0>(k);
      cross_edges<1>(k);
      if (k > bottom) {
        join_cells(k - 1);
      }
    }
    return {points_,
            {indices_.data(), indices_.data() + index_count_},
            top == samples_ - 1 ? 0 : points_.size() - below_top};
  }

 private:
  struct Span {
    int first = 1 << 16;
    int last = -1;
  };

  /// Finds the stretch of each row that interval arithmetic cannot rule out.
  void survey(int bottom, int top) {
    spans_.assign(samples_, {});
    doubtful_.assign(static_cast<std::size_t>(blocks_) * blocks_, 0);
    for (int block = 0; block < blocks_ * blocks_; ++block) {
      const glm::ivec2 low = glm::ivec2(block % blocks_, block / blocks_) * block_width;
      const glm::ivec2 high = glm::min(low + block_width, samples_ - 1);
      const Interval range =
          function_.over(lattice_.point({low, bottom}), lattice_.point({high, top}));
      doubtful_[block] = range.regularity == Regularity::smooth ? 0 : 1;
      if (range.contains(0) || range.regularity == Regularity::broken) {
        for (int j = low.y; j <= high.y; ++j) {
          spans_[j] = {std::min(spans_[j].first, low.x), std::max(spans_[j].last, high.x)};
        }
      }
    }
  }

  int place(int i, int j, int k) const { return (k & 1) * area_ + j * samples_ + i; }
  std::uint64_t* signs(int j, int k) {
    return signs_.data() + std::ptrdiff_t{(k & 1) * samples_ + j} * words_;
  }

  /// The signs one sample further along the row than those of `row[word]`.
  static std::uint64_t next_signs(const std::uint64_t* row, int word) {
    return row[word] >> 1 | row[word + 1] << 63;
  }

  /// The samples in a word that rows `j` and `j + rows` both have, with `columns` more after them.
  std::uint64_t known(int word, int j, int rows, int columns) const {
    const int first =
        std::max({spans_[j].first - 64 * word, spans_[j + rows].first - 64 * word, 0});
    const int last =
        std::min(std::min(spans_[j].last, spans_[j + rows].last) - columns - 64 * word, 63);
    return first > last ? 0 : ~std::uint64_t{0} >> (63 - last + first) << first;
  }

  void sample_layer(int k) {
    reader_.start_layer(k);
    for (int j = 0; j < samples_; ++j) {
      const auto [first, last] = spans_[j];
      if (first > last) {
        continue;
      }
      const double* const row = reader_.row(j, first, last - first + 1);
      std::memcpy(&values_[place(first, j, k)], row, (last - first + 1) * sizeof(double));
      for (int word = first / 64; word <= last / 64; ++word) {
        const int from = std::max(first, 64 * word);
        const int count = std::min(last + 1, 64 * word + 64) - from;
        signs(j, k)[word] = negative_bits(row + (from - first), count) << from % 64;
      }
    }
  }

  template <int axis>
  void cross_edges(int k) {
    const glm::ivec3 step{axis == 0, axis == 1, axis == 2};
    for (int j = 0; j + step.y < samples_; ++j) {
      const std::uint64_t* const row = signs(j, k);
      const std::uint64_t* const other = signs(j + step.y, k + step.z);
      for (int word = 0; word + 1 < words_; ++word) {
        const std::uint64_t changes = row[word] ^ (axis == 0 ? next_signs(row, word) : other[word]);
        if (changes != 0) {
          for_each_bit(changes & known(word, j, step.y, step.x), 64 * word,
                       [&](int i) { add_vertex<axis>({i, j, k}, glm::ivec3(i, j, k) + step); });
        }
      }
    }
  }

  template <int axis>
  void add_vertex(const glm::ivec3& from, const glm::ivec3& to) {
    const int start = place(from.x, from.y, from.z);
    const double at_start = values_[start];
    const double at_end = values_[place(to.x, to.y, to.z)];
    const glm::dvec3 a = lattice_.point(from);
    const glm::dvec3 b = lattice_.point(to);
    vertices_[3 * start + axis] = static_cast<std::uint32_t>(points_.size());
    if (any_doubt_ && is_doubtful(from) && function_.over(a, b).regularity != Regularity::smooth) {
      points_.push_back(bisect_edge(function_, a, b, at_start, at_end));
      return;
    }
    const double along = a[axis] + (b[axis] - a[axis]) * (at_start / (at_start - at_end));
    points_.emplace_back(axis == 0 ? along : a.x, axis == 1 ? along : a.y, axis == 2 ? along : a.z);
  }

  bool is_doubtful(const glm::ivec3& sample) const {
    const glm::ivec2 block = glm::min(glm::ivec2(sample) / block_width, blocks_ - 1);
    return doubtful_[block.y * blocks_ + block.x] != 0;
  }

  void join_cells(int k) {
    std::array<int, 24> edge_offsets{};
    for (int edge = 0; edge < 24; ++edge) {
      edge_offsets[edge] = 3 * place(edge & 1, edge >> 1 & 1, k + (edge >> 2 & 1)) + edge / 8;
    }
    const std::array<CubeCase, 256>& cases = cube_cases();
    for (int j = 0; j + 1 < samples_; ++j) {
      if (const std::size_t room = index_count_ + CubeCase().edges.size() * samples_;
          indices_.size() < room) {
        indices_.resize(2 * room);
      }
      std::uint32_t* next = indices_.data() + index_count_;
      const std::array rows{signs(j, k), signs(j + 1, k), signs(j, k + 1), signs(j + 1, k + 1)};
      for (int word = 0; word + 1 < words_; ++word) {
        std::array<std::uint64_t, 8> corners{};
        std::uint64_t mixed = 0;
        for (std::size_t row = 0; row < 4; ++row) {
          corners[2 * row] = rows[row][word];
          corners[2 * row + 1] = next_signs(rows[row], word);
          mixed |= (corners[0] ^ corners[2 * row]) | (corners[0] ^ corners[2 * row + 1]);
        }
        for_each_bit(mixed & known(word, j, 1, 1), 0, [&](int bit) {
          const auto pair = [&](int corner) {
            return (corners[corner] >> bit & 1) << corner | (corners[corner + 1] >> bit & 1)
                                                                << (corner + 1);
          };
          const CubeCase& found =
              cases[static_cast<std::size_t>(pair(0) | pair(2) | pair(4) | pair(6))];
          const std::uint32_t* const cell =
              &vertices_[3 * std::ptrdiff_t{j * samples_ + 64 * word + bit}];
          for (int i = 0; i < found.count; i += 3, next += 3) {
            next[0] = cell[edge_offsets[found.edges[i]]];
            next[1] = cell[edge_offsets[found.edges[i + 1]]];
            next[2] = cell[edge_offsets[found.edges[i + 2]]];
          }
        });
      }
      index_count_ = static_cast<std::size_t>(next - indices_.data());
    }
  }

  const Function& function_;
  const Lattice& lattice_;
  Lattice::Reader reader_;
  int samples_;
  int words_;  // of signs in a row, with one to spare
  int blocks_;
  int area_;
  // Two layers each, left uninitialised because most of them is never touched.
  std::unique_ptr<double[]> values_;
  std::unique_ptr<std::uint32_t[]> vertices_;  // on the three edges from each sample
  std::vector<std::uint64_t> signs_;
  std::vector<Span> spans_;
  std::vector<std::uint8_t> doubtful_;
  bool any_doubt_ = false;
  std::vector<glm::dvec3> points_;
  std::vector<std::uint32_t> indices_;  // with room to spare, so that writing needs no checks
  std::size_t index_count_ = 0;
};

/// Returns whether all is finite.
bool write_vertices(const Function& function, std::span<const glm::dvec3> points,
                    glm::vec3* positions, glm::vec3* normals) {
  constexpr std::size_t batch_size = 128;
  Batch batch(function.gradient_tape(), batch_size);
  float total = 0;
  for (std::size_t first = 0; first < points.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, points.size() - first);
    batch.run(points.subspan(first, count));
    const std::array rows{batch.output(0), batch.output(1), batch.output(2)};
    for (std::size_t i = 0; i < count; ++i) {
      const glm::vec3 position = positions[first + i] = points[first + i];
      const glm::vec3 normal = normals[first + i] =
          glm::normalize(glm::dvec3(rows[0][i], rows[1][i], rows[2][i]));
      total += (position.x + position.y + position.z) * 0 + (normal.x + normal.y + normal.z);
    }
  }
  return std::isfinite(total);
}

}  // namespace

MarchedMesh march_cubes(const Function& function, const Region& box, int samples, JobSystem& jobs) {
  const Lattice lattice(function, box, samples);
  SlabStore store(samples);
  std::vector<Slab> slabs((samples - 2) / slab_depth + 1);
  // A task is a thread's whole share, so that its marcher's memory is reused from slab to slab.
  std::atomic<std::size_t> next_slab = 0;
  jobs.for_each(slabs.size(), [&](std::size_t) {
    std::optional<SlabMarcher> marcher;
    for (std::size_t slab = next_slab++; slab < slabs.size(); slab = next_slab++) {
      SlabMarcher& ready = marcher ? *marcher : marcher.emplace(function, lattice);
      slabs[slab] = store.keep(ready.march(static_cast<int>(slab) * slab_depth));
    }
  });

  std::vector<std::size_t> first_vertex{0};
  std::vector<std::size_t> first_index{0};
  for (const Slab& slab : slabs) {
    first_vertex.push_back(first_vertex.back() + slab.points.size() - slab.borrowed);
    first_index.push_back(first_index.back() + slab.indices.size());
  }
  render::Mesh mesh;
  jobs.for_each(2, [&](std::size_t stream) {  // fresh pages are slow to come by
    if (stream == 0) {
      mesh.indices.resize(first_index.back());
    } else {
      mesh.positions.resize(first_vertex.back());
      mesh.normals.resize(first_vertex.back());
    }
  });
  std::atomic<bool> has_flaws = false;
  jobs.for_each(slabs.size(), [&](std::size_t i) {
    const auto offset = static_cast<std::uint32_t>(first_vertex[i]);
    std::ranges::transform(slabs[i].indices, mesh.indices.data() + first_index[i],
                           [offset](std::uint32_t index) { return index + offset; });
    if (!write_vertices(function, slabs[i].points.first(first_vertex[i + 1] - offset),
                        mesh.positions.data() + offset, mesh.normals.data() + offset)) {
      has_flaws = true;
    }
  });
  return {std::move(mesh), has_flaws};
}

}  // namespace vitrine::exhibits::maths
