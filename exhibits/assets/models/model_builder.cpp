#include "exhibits/assets/models/model_builder.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/models/linked_files.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// Within these, a length's square and its inverse fit in a float.
constexpr double smallest_model = 1e-12;
constexpr double largest_model = 1e12;

/// Sets the origin, and the parts' transforms about it.
void centre_parts(LoadedModel& model) {
  const std::vector<glm::dmat4> world = world_transforms(model.animation.nodes);
  std::vector<glm::dmat4> transforms;
  glm::dvec3 low(std::numeric_limits<double>::infinity());
  glm::dvec3 high = -low;
  double sum = 0;  // min and max would let a NaN slip by
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    const PartAnchor& anchor = model.animation.anchors[i];
    transforms.push_back(anchor.node < 0 ? anchor.offset : world[anchor.node] * anchor.offset);
    const glm::dmat3 linear{transforms.back()};
    const glm::dvec3 shift{transforms.back()[3]};
    for (const glm::dvec3 position : model.parts[i].mesh->positions) {
      const glm::dvec3 point =
          linear[0] * position.x + linear[1] * position.y + linear[2] * position.z + shift;
      low = glm::min(low, point);
      high = glm::max(high, point);
      sum += point.x + point.y + point.z;
    }
  }
  const double size = glm::distance(low, high);
  if (!std::isfinite(sum) || size > largest_model) {
    throw BadContent("its size is infinite or not a number; look for a stray vertex or transform");
  }
  if (size < smallest_model) {
    throw BadContent("it has no size: all its vertices lie in one place");
  }
  model.origin = (low + high) / 2.0;
  for (std::size_t i = 0; i < model.parts.size(); ++i) {
    transforms[i][3] -= glm::dvec4(model.origin, 0);
    model.parts[i].transform = transforms[i];
  }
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
                    [file = file_, written] { return read_bytes(linked_file(file, written)); });
}

std::shared_ptr<render::Material> ModelBuilder::keep(const render::Material& material) {
  return materials_.emplace_back(std::make_shared<render::Material>(material));
}

void ModelBuilder::warn(const std::string& sentence) {
  std::string warning = file_.string() + ": " + sentence;
  if (std::ranges::find(model_.warnings, warning) == model_.warnings.end()) {
    model_.warnings.push_back(std::move(warning));
  }
}

LoadedModel ModelBuilder::finish() {
  if (model_.parts.empty()) {
    warn("it holds no mesh, so there is nothing to show");
  } else {
    centre_parts(model_);
  }
  for (const std::string& failure : textures_.finish()) {
    warn(failure);
  }
  model_.triangles = tally_.triangles;
  model_.memory_bytes = memory_of(model_.parts).total();
  return std::move(model_);
}

}  // namespace vitrine::exhibits
