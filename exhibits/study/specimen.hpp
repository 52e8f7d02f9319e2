#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "exhibits/scene/box_tree.hpp"
#include "pointers/ray.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Every triangle of a piece, in the frame of its box. A point of a cloud is one whose corners are
/// all the same.
struct TriangleSoup {
  std::vector<glm::vec3> positions;
  std::vector<glm::uvec3> triangles;

  void add(const render::Mesh& mesh, const glm::mat4& transform);
};

/// As in `Material::cut`. The default takes nothing away.
using CutPlane = glm::dvec4;

/// The point of a segment that is nearest to the line of a ray, and how near.
struct Passing {
  glm::dvec3 point{0};
  double miss = std::numeric_limits<double>::infinity();
};
Passing passing(const pointers::Ray& ray, const glm::dvec3& from, const glm::dvec3& to);

class Specimen;

/// A mesh that is too large to hold, in regions that are read as searches reach them. Any thread
/// may ask it.
struct SpecimenRegions {
  virtual ~SpecimenRegions() = default;

  virtual std::shared_ptr<const Specimen> region(std::size_t number) const = 0;
  /// The whole piece, about as fine as a shadow can show.
  virtual const TriangleSoup& rough() const = 0;

  std::vector<render::Box> boxes;
  std::size_t points = 0;  // of its clouds
};

/// A piece's full mesh, ready to be measured and cut. Any thread may ask it.
class Specimen {
 public:
  /// It takes time: call it on a worker.
  explicit Specimen(TriangleSoup soup, std::shared_ptr<const SpecimenRegions> regions = nullptr);

  /// All of it. With regions that is a rough copy, which takes time to make.
  const TriangleSoup& soup() const { return regions_ ? regions_->rough() : soup_; }

  /// Where the ray first meets what the cut leaves. In a cloud, that is always one of its points.
  std::optional<glm::dvec3> touch(const pointers::Ray& ray, const CutPlane& cut = {}) const;
  /// For a ray that misses: the nearest point of the silhouette.
  std::optional<glm::dvec3> nearest(const pointers::Ray& ray, const CutPlane& cut = {}) const;

  using BoxRank = std::function<double(const render::Box&)>;

  /// Calls `visit(a, b, c)` for the triangles in every box that `reaches`, and for a few more. If
  /// `reaches` narrows as they come, `rank` should be lowest for the boxes that narrow it most.
  template <typename Reaches, typename Visit>
  void search(const Reaches& reaches, const Visit& visit, const BoxRank& rank = nullptr) const {
    search_runs(reaches, visit);
    for (const std::size_t region : regions_by(rank)) {
      if (reaches(regions_->boxes[region])) {
        regions_->region(region)->search_runs(reaches, visit);
      }
    }
  }

  /// About how far apart the points of its cloud are; 0 if it has none.
  double point_spacing() const { return point_spacing_; }

 private:
  template <typename Reaches, typename Visit>
  void search_runs(const Reaches& reaches, const Visit& visit) const {
    runs_.search(reaches, [&](std::size_t run, const render::Box& /*box*/) {
      for (const glm::uvec3& corners : run_of(run)) {
        visit(glm::dvec3(soup_.positions[corners.x]), glm::dvec3(soup_.positions[corners.y]),
              glm::dvec3(soup_.positions[corners.z]));
      }
    });
  }

  std::vector<std::size_t> regions_by(const BoxRank& rank) const;
  std::span<const glm::uvec3> run_of(std::size_t run) const;
  std::optional<glm::dvec3> touch_cloud(const pointers::Ray& ray, const CutPlane& cut) const;

  TriangleSoup soup_;  // neighbours follow each other
  BoxTree runs_;
  std::shared_ptr<const SpecimenRegions> regions_;
  double point_spacing_ = 0;
};

}  // namespace vitrine::exhibits
