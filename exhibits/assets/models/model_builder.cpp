#include "exhibits/assets/models/model_builder.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "config/platform/paths.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/models/stray_points.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// Within these, a length's square and its inverse fit in a float.
constexpr double smallest_model = 1e-12;
constexpr double largest_model = 1e12;

constexpr FaultKind no_placement{"part", "left out for a transform that is not a number"};

/// What leads from each part to the file's coordinates.
std::vector<glm::dmat4> part_placements(const ModelAnimation& animation) {
  const std::vector<glm::dmat4> world = world_transforms(animation.nodes);
  std::vector<glm::dmat4> placements;
  placements.reserve(animation.anchors.size());
  for (const PartAnchor& anchor : animation.anchors) {
    placements.push_back(anchor.node < 0 ? anchor.offset : world[anchor.node] * anchor.offset);
  }
  return placements;
}

/// Returns the placements of the parts that are kept.
std::vector<glm::dmat4> drop_unplaced_parts(LoadedModel& model, FaultTally& faults) {
  std::vector<glm::dmat4> placements = part_placements(model.animation);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!std::isfinite(glm::dot(placements[i] * glm::dvec4(1), glm::dvec4(1)))) {
      faults.note(no_placement);
    } else if (!model.parts[i].mesh->indices.empty()) {
      model.parts[kept] = model.parts[i];
      model.animation.anchors[kept] = model.animation.anchors[i];
      placements[kept++] = placements[i];
    }
  }
  model.parts.resize(kept);
  model.animation.anchors.resize(kept);
  placements.resize(kept);
  return placements;
}

struct ModelExtent {
  glm::dvec3 low{std::numeric_limits<double>::infinity()};
  glm::dvec3 high = -low;
};

constexpr const char* endless_model =
    "its size is infinite or not a number; look for a stray vertex or transform";

ModelExtent extent_of_parts(const LoadedModel& model, const std::vector<glm::dmat4>& placements) {
  ModelExtent extent;
  double sum = 0;  // min and max would let a NaN slip by
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    const glm::dmat3 linear{placements[i]};
    const glm::dvec3 shift{placements[i][3]};
    for (const glm::dvec3 position : model.parts[i].mesh->positions) {
      const glm::dvec3 point =
          linear[0] * position.x + linear[1] * position.y + linear[2] * position.z + shift;
      extent.low = glm::min(extent.low, point);
      extent.high = glm::max(extent.high, point);
      sum += point.x + point.y + point.z;
    }
  }
  if (!std::isfinite(sum)) {
    throw BadContent(endless_model);
  }
  return extent;
}

bool can_be_seen(const render::Part& part) {
  const render::Mesh& mesh = *part.mesh;
  if (part.material && part.material->alpha_mode != render::AlphaMode::opaque &&
      part.material->base_color.a == 0) {
    return false;
  }
  for (std::size_t face = 0; face < mesh.triangle_count(); ++face) {
    const auto at = [&](int i) { return glm::dvec3(mesh.positions[mesh.indices[face * 3 + i]]); };
    if (glm::cross(at(1) - at(0), at(2) - at(0)) != glm::dvec3(0)) {
      return true;
    }
  }
  return mesh.topology != render::Topology::triangles;
}

}  // namespace

CentredMesh centred_mesh(render::Mesh mesh) {
  const render::Box bounds = render::bounds_of(mesh.positions);
  glm::vec3 centre(0);
  if (!bounds.empty() && glm::length(bounds.centre()) > 2 * glm::length(bounds.size())) {
    centre = bounds.centre();
    for (glm::vec3& position : mesh.positions) {
      position -= centre;
    }
  }
  return {render::share(std::move(mesh)), centre};
}

render::Material plain_scan_material(bool has_colors) {
  // Scans have holes, through which their inside shows.
  return {.base_color = has_colors ? glm::vec4(1) : render::srgb(0xD9D1C3),
          .roughness = 0.7F,
          .double_sided = true};
}

void ModelTally::add(std::size_t mesh_triangles, std::size_t mesh_vertices, std::size_t instances) {
  // The factors are checked first, so that their products cannot overflow.
  check_limit(instances, limits::model_parts, "instances");
  check_limit(mesh_triangles, limits::model_triangles, "triangles");
  check_limit(mesh_vertices, limits::model_vertices, "vertices");
  check_limit(parts += instances, limits::model_parts, "parts");
  check_limit(triangles += mesh_triangles * instances, limits::model_triangles, "triangles");
  check_limit(vertices += mesh_vertices * instances, limits::model_vertices, "vertices");
}

void ModelBuilder::add_part(const CentredMesh& mesh,
                            std::shared_ptr<const render::Material> material, PartAnchor anchor) {
  if (mesh.mesh->indices.empty()) {
    return;
  }
  tally_.add(mesh.mesh->triangle_count(), mesh.mesh->positions.size());
  anchor.offset = glm::translate(anchor.offset, mesh.centre);
  model_.parts.push_back({mesh.mesh, std::move(material)});
  model_.animation.anchors.push_back(anchor);
}

void ModelBuilder::request_texture_file(render::TextureMap& map, const std::string& written,
                                        render::PixelFormat format) {
  textures_.request(map, "'" + written + "'", format,
                    [file = file_, written] { return read_bytes(linked_file(file, written)); },
                    {written});
}

std::shared_ptr<render::Material> ModelBuilder::keep(const render::Material& material) {
  return materials_.emplace_back(std::make_shared<render::Material>(material));
}

void ModelBuilder::warn(const std::string& sentence) {
  std::string warning = config::utf8(file_) + ": " + sentence;
  if (std::ranges::find(model_.warnings, warning) == model_.warnings.end()) {
    model_.warnings.push_back(std::move(warning));
  }
}

void ModelBuilder::place_parts() {
  std::vector<glm::dmat4> placements = drop_unplaced_parts(model_, faults_);
  ModelExtent extent = extent_of_parts(model_, placements);
  if (const std::string strays =
          remove_stray_points(model_.parts, placements, extent.low, extent.high);
      !strays.empty()) {
    warn(strays);
    placements = drop_unplaced_parts(model_, faults_);
    extent = extent_of_parts(model_, placements);
  }
  const double size = model_.parts.empty() ? 0 : glm::distance(extent.low, extent.high);
  if (const auto faults = faults_.sentences(); size < smallest_model && !faults.empty()) {
    throw BadContent("nothing of it can be shown: " + faults.front());
  }
  if (model_.parts.empty()) {
    return;
  }
  if (size > largest_model) {
    throw BadContent(endless_model);
  }
  if (size < smallest_model) {
    throw BadContent("it has no size: all its vertices lie in one place");
  }
  model_.origin = (extent.low + extent.high) / 2.0;
  for (std::size_t i = 0; i < model_.parts.size(); ++i) {
    placements[i][3] -= glm::dvec4(model_.origin, 0);
    model_.parts[i].transform = placements[i];
    model_.triangles += model_.parts[i].mesh->triangle_count();
  }
}

LoadedModel ModelBuilder::finish() {
  place_parts();
  if (model_.parts.empty()) {
    warn("it holds no mesh, so there is nothing to show");
  } else if (std::ranges::none_of(model_.parts, can_be_seen)) {
    warn(
        "there is nothing to see, as its faces have no area or are wholly transparent; repair the "
        "model, or export it again");
  }
  for (const std::string& failure : textures_.finish()) {
    warn(failure);
  }
  for (const std::function<void()>& step : after_textures_) {
    step();
  }
  for (const std::string& fault : faults_.sentences()) {
    warn(fault);
  }
  model_.memory_bytes = memory_of(model_.parts).total();
  return std::move(model_);
}

}  // namespace vitrine::exhibits
