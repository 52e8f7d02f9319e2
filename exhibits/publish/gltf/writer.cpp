#include "exhibits/publish/gltf/writer.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/publish/gltf/animation.hpp"
#include "exhibits/publish/gltf/materials.hpp"
#include "exhibits/publish/gltf/primitive.hpp"
#include "exhibits/publish/json_numbers.hpp"
#include "render/detail.hpp"

namespace vitrine::exhibits::web_gltf {
namespace {

using nlohmann::json;

/// What a node hands down.
struct Inherited {
  glm::mat4 world{1};
  glm::mat4 pending{1};  // what no node could hold, and so the vertices must
  glm::vec4 tint{1};
  glm::vec3 to_key_light = render::Draw().to_key_light;
  bool picks = true;
  bool glows = true;
};

// The side of a glyph's square, on the whole.
float glyph_size(const render::Mesh& text) {
  double area = 0;
  for (std::size_t at = 0; at < 3 * text.triangle_count(); at += 3) {
    const auto corner = [&](std::size_t index) { return text.positions[text.indices[at + index]]; };
    area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
  }
  return static_cast<float>(std::sqrt(area / static_cast<double>(text.triangle_count())));
}

class Writer {
 public:
  Writer(SiteFolder& folder, const GltfDetail& detail)
      : pixel_(1 / detail.pixels_per_metre),
        simplifies_(detail.simplifies),
        is_studied_(detail.is_studied),
        finest_share_(is_studied_ ? studied_share : 0x1p-14F),
        materials_(document_, folder, detail.max_pixels) {}

  std::optional<GltfFile> write(const Snapshot& root) && {
    const std::optional<std::size_t> node = add_node(root, {});
    if (!node) {
      return std::nullopt;
    }
    document_["scene"] = document_.add("scenes", {{"nodes", json::array({*node})}});
    const std::size_t bytes = document_.decoded_bytes() + materials_.texture_bytes();
    return GltfFile{std::move(document_).finish(), bytes};
  }

 private:
  std::optional<std::size_t> add_node(const Snapshot& snapshot, Inherited state) {
    const Node& node = snapshot.node;
    json item = placed(node.transform, state);
    state.tint *= node.tint;
    state.to_key_light = node.to_key_light.value_or(state.to_key_light);
    state.picks = node.touch == Touch::inherit ? state.picks : node.touch != Touch::none;
    state.glows = node.glows;
    json& children = item["children"] = add_parts(snapshot, state);
    for (const Snapshot& child : snapshot.children) {
      if (const auto added = add_node(child, state)) {
        children.push_back(*added);
      }
    }
    if (children.empty()) {
      return std::nullopt;
    }
    json extras = snapshot.extras;
    if (node.cutaway) {
      extras["cutaway"] = numbers(*node.cutaway);
    }
    if (node.billboard != Billboard::none) {
      extras["billboard"] = node.billboard == Billboard::full ? "full" : "upright";
    }
    if (!extras.empty()) {
      item["extras"] = std::move(extras);
    }
    return document_.add("nodes", std::move(item));
  }

  static json placed(const glm::mat4& transform, Inherited& state) {
    state.world *= transform;
    state.pending *= transform;
    json item = json::object();
    if (state.pending != glm::mat4(1) && fits_node(state.pending)) {
      item["matrix"] = numbers(std::exchange(state.pending, glm::mat4(1)));
    }
    return item;
  }

  json add_parts(const Snapshot& snapshot, const Inherited& state) {
    const Node& node = snapshot.node;
    Inherited drawn = state;
    drawn.picks = state.picks && node.pick_shapes.empty();
    json nodes = json::array();
    std::optional<Animation> animation;
    if (snapshot.animation) {
      nodes.push_back(animation.emplace(document_, *snapshot.animation).root());
    }
    for (std::size_t index = 0; index < node.parts.size(); ++index) {
      const render::Part& part = node.parts[index];
      if (animation) {
        add_animated_part(part, index, *animation, drawn);
      } else if (const auto added = add_part(part, part.transform, drawn)) {
        nodes.push_back(*added);
      }
    }
    for (const render::Part& shape : node.pick_shapes) {
      if (const auto added =
              add_part({shape.mesh, unseen_, shape.transform}, shape.transform, state)) {
        document_["nodes"][*added]["extras"]["role"] = "pickShape";
        nodes.push_back(*added);
      }
    }
    return nodes;
  }

  void add_animated_part(const render::Part& part, std::size_t index, Animation& animation,
                         const Inherited& state) {
    const Deformation* deformation = animation.deformation_of(index);
    if (deformation == nullptr) {
      if (const auto added = add_part(part, animation.offset_of(index), state)) {
        animation.attach(index, *added);
      }
    } else if (!deformation->base.indices.empty()) {
      const render::Mesh& mesh = deformation->base;
      render::Material material = *part.material;
      material.relief_map = {};
      json extras = draw_extras(mesh, material, state);
      extras["flatShading"] = mesh.normals.empty();
      const VertexStreams streams(document_, mesh, true);
      const float step = glm::length(render::bounds_of(mesh.positions).size()) * finest_share_;
      json primitive = add_primitive(document_, streams, mesh, material, step, is_studied_);
      primitive["material"] = materials_.add(material, std::move(extras));
      animation.attach_deformed(index, std::move(primitive), streams, step);
    }
  }

  std::optional<std::size_t> add_part(const render::Part& part, const glm::mat4& to_parent,
                                      Inherited state) {
    constexpr float least_glyph_pixels = 1.5F;
    const float scale = render::greatest_scale(state.world * part.transform);
    const render::Mesh* mesh = &level_of(part, pixel_ / scale);
    if (mesh->indices.empty() || !(scale > 0) ||
        (part.material->shading == render::Shading::text &&
         glyph_size(*mesh) * scale < least_glyph_pixels * pixel_)) {
      return std::nullopt;
    }
    json item = placed(to_parent, state);
    render::Material material = *part.material;
    if (mesh->error == 0) {
      material.relief_map = {};
    }
    if (state.pending != glm::mat4(1)) {
      mesh = &sheared(*mesh, material, state.pending);
    }
    const std::size_t shown = materials_.add(material, draw_extras(*mesh, material, state));
    const auto [known, is_new] = meshes_.try_emplace({mesh, shown});
    if (is_new) {
      json primitive = primitive_of(*mesh, material, scale);
      primitive["material"] = shown;
      known->second = document_.add("meshes", {{"primitives", json::array({primitive})}});
    }
    item["mesh"] = known->second;
    if (!state.picks) {
      item["extras"]["picks"] = false;
    }
    return document_.add("nodes", std::move(item));
  }

  const render::Mesh& level_of(const render::Part& part, float error) {
    if (!simplifies_ || error == 0 || part.material->shading != render::Shading::lit) {
      return **render::level_within(part.mesh, error).mesh;
    }
    const auto [known, is_new] = simplified_.try_emplace({part.mesh.get(), error});
    if (is_new) {
      known->second = simplified(*part.mesh, error);
    }
    return known->second;
  }

  const render::Mesh& sheared(const render::Mesh& mesh, render::Material& material,
                              const glm::mat4& transform) {
    render::Mesh& moved = sheared_.emplace_back();
    moved.topology = mesh.topology;
    render::append(moved, mesh, transform);
    moved.bounds = render::bounds_of(moved.positions);
    material.relief_map = {};
    if (material.shadow_from_mesh) {
      *material.shadow_from_mesh *= glm::inverse(transform);
    }
    return moved;
  }

  json primitive_of(const render::Mesh& mesh, const render::Material& material, float scale) {
    // Flat things lie a fraction of a millimetre apart.
    constexpr float finest_step_metres = 5e-5F;
    const bool is_lit = material.shading == render::Shading::lit;
    const float step = std::max(
        std::min(glm::length(mesh.bounds.size()) * finest_share_, finest_step_metres / scale),
        is_lit ? pixel_ / scale / 16 : 0);
    const bool keeps_order = !is_lit || material.alpha_mode == render::AlphaMode::blend;
    return add_primitive(document_, VertexStreams(document_, mesh, keeps_order), mesh, material,
                         step, is_studied_);
  }

  static json draw_extras(const render::Mesh& mesh, const render::Material& material,
                          const Inherited& state) {
    json extras = json::object();
    if (state.tint != glm::vec4(1)) {
      extras["tint"] = numbers(state.tint);
    }
    if (!state.glows) {
      extras["glows"] = false;
    }
    if (material.shading == render::Shading::lit) {
      extras["toKeyLight"] = numbers(state.to_key_light);
    }
    if (material.shadow_from_mesh) {
      extras["meshError"] = numbers(mesh.error);
    }
    return extras;
  }

  float pixel_;  // in metres
  bool simplifies_;
  bool is_studied_;
  float finest_share_;  // of a mesh's size, by which a position may always be moved
  Document document_;
  Materials materials_;
  std::map<std::pair<const render::Mesh*, std::size_t>, std::size_t> meshes_;
  std::map<std::pair<const render::Mesh*, float>, render::Mesh> simplified_;
  std::deque<render::Mesh> sheared_;
  std::shared_ptr<const render::Material> unseen_ =
      render::share(render::Material{.shading = render::Shading::unlit,
                                     .base_color = glm::vec4(0),
                                     .alpha_mode = render::AlphaMode::mask});
};

}  // namespace
}  // namespace vitrine::exhibits::web_gltf

namespace vitrine::exhibits {

std::optional<GltfFile> gltf_of(SiteFolder& folder, const Snapshot& root,
                                const GltfDetail& detail) {
  return web_gltf::Writer(folder, detail).write(root);
}

}  // namespace vitrine::exhibits
