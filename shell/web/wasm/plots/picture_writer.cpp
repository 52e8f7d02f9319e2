#include "shell/web/wasm/plots/picture_writer.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtc/type_ptr.hpp>

#include "exhibits/scene/traversal.hpp"
#include "shell/web/wasm/exchange.hpp"
#include "shell/web/wasm/plots/page_fonts.hpp"

namespace vitrine::web {
namespace {

using nlohmann::json;

/// The origin of the node at or above `id` that turns to the eye, if there is one.
std::optional<glm::vec3> pivot_of(const exhibits::SceneTree& tree, exhibits::NodeId id) {
  for (; tree.contains(id); id = tree.parent(id)) {
    if (tree[id].billboard != exhibits::Billboard::none) {
      return tree.world_from(id)[3];
    }
  }
  return std::nullopt;
}

/// It goes below a node only if `visit` returns true.
template <typename Visit>
void visit_shown(const exhibits::SceneTree& tree, exhibits::NodeId id, exhibits::Resolved state,
                 const glm::vec3& eye, const Visit& visit) {
  if (resolve(tree[id], id, eye, state) && visit(id, state)) {
    for (const exhibits::NodeId child : tree.children(id)) {
      visit_shown(tree, child, state, eye, visit);
    }
  }
}

json color_json(const glm::vec4& color) {
  return {color.r, color.g, color.b, color.a};
}

json describe(const render::Mesh& mesh) {
  if (!mesh.positions.empty() || mesh.bounds.empty()) {
    return {{"position", stretch_of(mesh.positions)},
            {"normal", stretch_of(mesh.normals)},
            {"uv", stretch_of(mesh.uvs)},
            {"uv1", stretch_of(mesh.second_uvs)},
            {"color", stretch_of(mesh.colors)},
            {"index", stretch_of(mesh.indices)}};
  }
  json glyphs = json::array();
  // Only lettering has bounds and no positions.
  for (const auto& [glyph, place] : static_cast<const exhibits::PageLettering&>(mesh).glyphs) {
    glyphs.push_back({glyph.style, glyph.text, place.pen.x, place.pen.y, place.size,
                      place.stretch.x, place.stretch.y, color_json(place.color)});
  }
  const render::Box& box = mesh.bounds;
  return {{"glyphs", glyphs}, {"box", {box.min.x, box.min.y, box.max.x, box.max.y}}};
}

json describe(const render::Material& material) {
  const glm::vec3& glow = material.emissive;
  json described{
      {"shading", material.shading == render::Shading::lit ? "lit" : "unlit"},
      {"baseColor", color_json(material.base_color)},
      {"metallic", material.metallic},
      {"roughness", material.roughness},
      {"emissive", {glow.r, glow.g, glow.b}},
      {"alphaMode", material.alpha_mode == render::AlphaMode::blend ? "blend" : "opaque"},
      {"doubleSided", material.double_sided},
      {"decal", material.decal},
      {"coordinateLines", material.coordinate_lines},
      {"layered", material.layered}};
  if (const std::optional<glm::vec3>& back = material.back_color) {
    described["backColor"] = {back->r, back->g, back->b};
  }
  return described;
}

}  // namespace

template <typename Thing>
double PictureWriter::number_of(const std::shared_ptr<const Thing>& thing, json& descriptions) {
  const auto [entry, is_new] = known_.try_emplace(thing, next_number_);
  if (is_new) {
    descriptions.push_back({next_number_++, describe(*thing)});
  }
  in_use_.insert(*entry);
  return entry->second;
}

json PictureWriter::write(const exhibits::SceneTree& tree, const glm::vec3& eye,
                          const std::vector<exhibits::NodeId>& omitted) {
  using exhibits::Touch;
  json meshes = json::array();
  json materials = json::array();
  std::vector<double> draws;
  const auto add = [&](exhibits::NodeId id, const exhibits::Resolved& state) {
    if (std::ranges::find(omitted, id) != omitted.end()) {
      return false;
    }
    const exhibits::Node& node = tree[id];
    const std::optional<glm::vec3> pivot = pivot_of(tree, id);
    // In the order of `Draw` in src/plots/draws.ts.
    const auto add_part = [&](const render::Part& part, bool is_drawn, Touch touch) {
      draws.push_back(number_of(part.mesh, meshes));
      draws.push_back(is_drawn ? number_of(part.material, materials) : 0);
      const glm::mat4 world = state.world_from_node * part.transform;
      draws.insert(draws.end(), glm::value_ptr(world), glm::value_ptr(world) + 16);
      const glm::vec4 turns_about(pivot.value_or(glm::vec3(0)), pivot ? 1 : 0);
      for (const glm::vec4& four : {state.tint, turns_about}) {
        draws.insert(draws.end(), {four.x, four.y, four.z, four.w});
      }
      draws.insert(draws.end(),
                   {state.highlight, node.glows && tree[state.target].glows ? 1.0 : 0.0,
                    static_cast<double>(touch), static_cast<double>(state.target.packed())});
    };
    for (const render::Part& part : node.parts) {
      add_part(part, true, node.pick_shapes.empty() ? state.touch : Touch::none);
    }
    for (const render::Part& part : node.pick_shapes) {
      add_part(part, false, state.touch);
    }
    return true;
  };
  const exhibits::NodeId root = tree.roots().front();
  visit_shown(tree, root, {}, eye, add);
  known_ = std::exchange(in_use_, {});
  if (draws == draws_) {
    return nullptr;
  }
  draws_ = std::move(draws);
  const glm::vec3 light = tree[root].to_key_light.value_or(glm::vec3(0, 1, 0));
  return {{"meshes", std::move(meshes)},
          {"materials", std::move(materials)},
          {"draws", stretch_of(draws_)},
          {"toKeyLight", {light.x, light.y, light.z}}};
}

}  // namespace vitrine::web
