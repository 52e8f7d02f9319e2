#include "exhibits/assets/models/scans/assimp_model.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "exhibits/assets/models/mesh_repair.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// Serves an OBJ's material files, so that Assimp opens nothing itself.
class MaterialFiles : public Assimp::DefaultIOSystem {
 public:
  explicit MaterialFiles(ModelBuilder& builder) : builder_(builder) {}

  bool any_read() const { return !texts_.empty(); }

  bool Exists(const char* /*name*/) const override { return true; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    try {
      const std::string& text = texts_.emplace_back(read_material_file(builder_.file(), name));
      return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                        text.size());
    } catch (const BadContent& error) {
      // Assimp goes on to try other spellings.
      if (!std::exchange(warned_, true)) {
        builder_.warn(fmt::format("its material file '{}' is left out: {}", name, error.what()));
      }
      return nullptr;
    }
  }

 private:
  ModelBuilder& builder_;
  std::list<std::string> texts_;
  bool warned_ = false;
};

float material_number(const aiMaterial& material, const char* key, unsigned type, unsigned index,
                      float fallback) {
  float value = fallback;
  material.Get(key, type, index, value);
  return std::isfinite(value) ? value : fallback;
}

glm::vec3 material_color(const aiMaterial& material, const char* key, unsigned type,
                         unsigned index) {
  aiColor3D value(0, 0, 0);
  material.Get(key, type, index, value);
  const glm::vec3 color(value.r, value.g, value.b);
  return glm::any(glm::isnan(color)) ? glm::vec3(0) : glm::clamp(color, 0.0F, 1.0F);
}

std::shared_ptr<const render::Material> obj_material(const aiMaterial& source,
                                                     ModelBuilder& builder) {
  const auto material = builder.keep(plain_scan_material(true));
  const auto request = [&](aiTextureType type, render::PixelFormat format,
                           render::TextureMap& map) {
    aiString name;
    const bool found = source.GetTexture(type, 0, &name) == AI_SUCCESS;
    if (found) {
      builder.request_texture_file(map, name.C_Str(), format);
    }
    return found;
  };
  // Scanners write any grey, even black, beside the texture that they mean to be seen.
  if (!request(aiTextureType_DIFFUSE, render::PixelFormat::srgb8, material->base_color_map)) {
    material->base_color = {material_color(source, AI_MATKEY_COLOR_DIFFUSE), 1};
  }
  request(aiTextureType_NORMALS, render::PixelFormat::linear8, material->normal_map);
  material->emissive = material_color(source, AI_MATKEY_COLOR_EMISSIVE);
  if (request(aiTextureType_EMISSIVE, render::PixelFormat::srgb8, material->emissive_map)) {
    material->emissive = glm::vec3(1);
  }
  if (const float shininess = material_number(source, AI_MATKEY_SHININESS, 0);
      shininess > 0 && material_color(source, AI_MATKEY_COLOR_SPECULAR) != glm::vec3(0)) {
    material->roughness = std::pow(2 / (shininess + 2), 0.25F);
  }
  material->metallic = std::clamp(material_number(source, AI_MATKEY_METALLIC_FACTOR, 0), 0.F, 1.F);
  // Programs disagree on which way "Tr" runs, and nobody means a piece to be invisible.
  if (const float opacity = material_number(source, AI_MATKEY_OPACITY, 1);
      opacity > 0 && opacity < 1) {
    material->base_color.a = opacity;
    material->alpha_mode = render::AlphaMode::blend;
  }
  if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
    material->alpha_mode = render::AlphaMode::mask;
  }
  return material;
}

// An STL's normals are those of its facets, and its colours follow no one convention.
render::Mesh assimp_mesh(const aiMesh& source, ScanFormat format) {
  render::Mesh mesh;
  mesh.positions.reserve(source.mNumVertices);
  for (unsigned i = 0; i < source.mNumVertices; ++i) {
    mesh.positions.emplace_back(source.mVertices[i].x, source.mVertices[i].y,
                                source.mVertices[i].z);
    if (format == ScanFormat::obj && source.HasNormals()) {
      mesh.normals.emplace_back(source.mNormals[i].x, source.mNormals[i].y, source.mNormals[i].z);
    }
    if (source.HasTextureCoords(0)) {
      mesh.uvs.emplace_back(source.mTextureCoords[0][i].x, 1 - source.mTextureCoords[0][i].y);
    }
    if (format == ScanFormat::obj && source.HasVertexColors(0)) {
      mesh.colors.emplace_back(source.mColors[0][i].r, source.mColors[0][i].g,
                               source.mColors[0][i].b, 1);
    }
  }
  // Stray lines and points beside faces are left out.
  const std::span faces(source.mFaces, source.mNumFaces);
  unsigned corners = 1;
  for (const aiFace& face : faces) {
    corners = std::max(corners, std::min(face.mNumIndices, 3U));
  }
  for (const aiFace& face : faces) {
    if (face.mNumIndices == corners) {
      mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + corners);
    }
  }
  mesh.topology = corners == 3   ? render::Topology::triangles
                  : corners == 2 ? render::Topology::lines
                                 : render::Topology::points;
  if (faces.empty()) {
    index_in_order(mesh);
  }
  return mesh;
}

// OBJ's vertex colours are sRGB, up to 1 or up to 255.
void make_colors_linear(std::vector<glm::vec4>& colors) {
  const bool bytes = std::ranges::any_of(
      colors, [](const glm::vec4& color) { return std::max({color.r, color.g, color.b}) > 2; });
  for (glm::vec4& color : colors) {
    for (int channel = 0; channel < 3; ++channel) {
      color[channel] =
          render::linear_from_srgb(std::clamp(color[channel] / (bytes ? 255.F : 1.F), 0.F, 1.F));
    }
  }
}

}  // namespace

void add_assimp_model(PreparedScan scan, ScanFormat format, ModelBuilder& builder) {
  Assimp::Importer importer;
  auto* material_files = new MaterialFiles(builder);
  importer.SetIOHandler(material_files);  // which owns it
  const aiScene* scene =
      importer.ReadFileFromMemory(scan.content.data(), scan.content.size(), aiProcess_Triangulate,
                                  format == ScanFormat::obj ? "obj" : "stl");
  if (scene == nullptr) {
    throw BadContent(fmt::format("it is damaged or cut short ({})", importer.GetErrorString()));
  }
  std::string().swap(scan.content);

  std::vector<render::Mesh> meshes;
  std::vector<std::shared_ptr<const render::Material>> materials;
  std::map<unsigned, std::shared_ptr<const render::Material>> named;
  for (const aiMesh* source : std::span(scene->mMeshes, scene->mNumMeshes)) {
    render::Mesh& mesh = meshes.emplace_back(assimp_mesh(*source, format));
    const aiMaterial& material = *scene->mMaterials[source->mMaterialIndex];
    if (material.GetTextureCount(aiTextureType_DIFFUSE) > 0 && !mesh.uvs.empty()) {
      mesh.colors.clear();  // a scan that has both has the same colours in each
    }
    if (!material_files->any_read() || !mesh.colors.empty() ||
        material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME)) {
      materials.push_back(render::share(plain_scan_material(!mesh.colors.empty())));
      continue;
    }
    if (!named.contains(source->mMaterialIndex)) {
      named[source->mMaterialIndex] = obj_material(material, builder);
    }
    materials.push_back(named[source->mMaterialIndex]);
  }
  importer.FreeScene();
  builder.textures().start();

  for (std::size_t i = 0; i < meshes.size(); ++i) {
    render::Mesh& mesh = meshes[i];
    validate_mesh(mesh);
    if (mesh.topology == render::Topology::triangles) {
      weld_vertices(mesh);
    }
    make_colors_linear(mesh.colors);
    if (mesh.normals.empty() && mesh.topology == render::Topology::triangles) {
      make_smooth_normals(mesh);
    }
    CentredMesh centred = centred_mesh(std::move(mesh));
    centred.centre += scan.origin;
    builder.add_part(centred, materials[i]);
  }
}

}  // namespace vitrine::exhibits
