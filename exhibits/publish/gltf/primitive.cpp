#include "exhibits/publish/gltf/primitive.hpp"

#include <algorithm>
#include <cmath>

#include <meshoptimizer.h>

#include "exhibits/assets/models/loaded_model.hpp"

namespace vitrine::exhibits::web_gltf {
namespace {

constexpr float finest_uv_step = 1.0F / (1U << 17U);
constexpr int mantissa_bits = 21;

// A photograph's texel may slip by an eighth. Lettering, light and lines lie exactly.
float uv_step_for(const render::Material& material) {
  int side = 256;
  bool is_loose = material.shading == render::Shading::lit && material.coordinate_lines == 0;
  const auto note = [&](const render::TextureMap& map) {
    if (map.texture) {
      const render::Image& image = map.texture->levels.front();
      side = std::max({side, image.width, image.height});
      is_loose = is_loose && map.uv_transform == glm::mat3x2(1);
    }
  };
  for (const auto member : model_maps) {
    note(material.*member);
  }
  note(material.relief_map);
  return is_loose ? 0.125F / static_cast<float>(side) : finest_uv_step;
}

bool reads_uvs(const render::Material& material, bool second) {
  return std::ranges::any_of(model_maps, [&](auto member) {
    return (material.*member).texture && (material.*member).second_uvs == second;
  });
}

std::vector<glm::vec4> widened(const std::vector<glm::vec3>& stream) {
  std::vector<glm::vec4> wide(stream.size());
  std::ranges::transform(stream, wide.begin(), [](glm::vec3 each) { return glm::vec4(each, 0); });
  return wide;
}

// A lit surface's colours need fewer bits than the sky's, or than a key colour.
std::vector<glm::u16vec4> short_colors(const std::vector<glm::vec4>& colors, bool is_lit) {
  std::vector<glm::u16vec4> shorts(colors.size());
  std::ranges::transform(colors, shorts.begin(), [&](glm::vec4 color) {
    const glm::vec4 within = glm::clamp(color, 0.0F, 1.0F);
    const glm::vec4 root = glm::round(glm::sqrt(within) * 255.0F) / 255.0F;
    return glm::u16vec4((is_lit ? root * root : within) * 65535.0F + 0.5F);
  });
  return shorts;
}

}  // namespace

VertexStreams::VertexStreams(Document& document, const render::Mesh& mesh, bool keeps_order)
    : document_(document), indices_(mesh.indices) {
  const std::size_t vertices = mesh.positions.size();
  if (mesh.topology == render::Topology::triangles && !keeps_order) {
    meshopt_optimizeVertexCacheStrip(indices_.data(), mesh.indices.data(), indices_.size(),
                                     vertices);
  }
  // By first use, which also drops the vertices that have none.
  constexpr std::uint32_t unused = ~0U;
  std::vector<std::uint32_t> places(vertices, unused);
  for (std::uint32_t& index : indices_) {
    if (places[index] == unused) {
      places[index] = static_cast<std::uint32_t>(order_.size());
      order_.push_back(index);
    }
    index = places[index];
  }
}

// The library's own encoder for this filter gives each vertex its own step, which opens seams.
template <int Size>
std::size_t VertexStreams::add_rounded(const std::vector<glm::vec<Size, float>>& stream,
                                       float step) const {
  const auto values = in_order(stream);
  float largest = 0;
  for (const auto& value : values) {
    for (int axis = 0; axis < Size; ++axis) {
      largest = std::max(largest, std::isfinite(value[axis]) ? std::abs(value[axis]) : 0);
    }
  }
  const int exponent =
      std::clamp(std::ilogb(std::max(step, std::ldexp(largest, -mantissa_bits))), -100, 105);
  std::vector<std::uint32_t> words;
  words.reserve(Size * values.size());
  std::vector<float> least(Size, std::numeric_limits<float>::max());
  std::vector<float> greatest(Size, std::numeric_limits<float>::lowest());
  for (const auto& value : values) {
    for (int axis = 0; axis < Size; ++axis) {
      const float steps =
          std::isfinite(value[axis]) ? std::round(std::ldexp(value[axis], -exponent)) : 0;
      words.push_back((static_cast<std::uint32_t>(static_cast<std::int32_t>(steps)) & 0xFFFFFFU) |
                      (static_cast<std::uint32_t>(exponent) << 24U));
      least[axis] = std::min(least[axis], std::ldexp(steps, exponent));
      greatest[axis] = std::max(greatest[axis], std::ldexp(steps, exponent));
    }
  }
  nlohmann::json accessor{
      {"bufferView", document_.add_vertices(bytes_in(words), sizeof(float) * Size, "EXPONENTIAL")},
      {"componentType", Component::float32},
      {"count", count()},
      {"type", "VEC" + std::to_string(Size)}};
  if (Size == 3) {
    accessor.update({{"min", least}, {"max", greatest}});
  }
  return document_.add("accessors", std::move(accessor));
}

template std::size_t VertexStreams::add_rounded<3>(const std::vector<glm::vec3>&, float) const;

std::size_t VertexStreams::add_directions(const std::vector<glm::vec4>& stream,
                                          bool has_sign) const {
  constexpr int bits = 10;  // as the program's own vertices have
  std::vector<glm::vec4> directions = in_order(stream);
  for (glm::vec4& each : directions) {
    const float length = glm::length(glm::vec3(each));
    each = {length > 0 && std::isfinite(length) ? glm::vec3(each) / length : glm::vec3(0, 1, 0),
            has_sign ? std::copysign(1.0F, each.w) : 0};
  }
  std::vector<glm::i16vec4> encoded(count());
  meshopt_encodeFilterOct(encoded.data(), count(), sizeof encoded[0], bits, &directions[0].x);
  document_.use_extension("KHR_mesh_quantization", true);
  return document_.add(
      "accessors",
      {{"bufferView", document_.add_vertices(bytes_in(encoded), sizeof encoded[0], "OCTAHEDRAL")},
       {"componentType", Component::int16},
       {"normalized", true},
       {"count", count()},
       {"type", has_sign ? "VEC4" : "VEC3"}});
}

std::size_t VertexStreams::add_shorts(const std::vector<glm::u16vec4>& stream,
                                      bool normalized) const {
  return document_.add(
      "accessors",
      {{"bufferView", document_.add_vertices(bytes_in(in_order(stream)), sizeof stream[0])},
       {"componentType", Component::uint16},
       {"normalized", normalized},
       {"count", count()},
       {"type", "VEC4"}});
}

float common_step(const render::Box& bounds, float step) {
  const glm::vec3 reach = glm::max(glm::abs(bounds.min), glm::abs(bounds.max));
  // With a bit to spare, for a vertex that averaging has left just outside.
  return std::max(step, std::ldexp(std::max({reach.x, reach.y, reach.z}), 1 - mantissa_bits));
}

render::Mesh simplified(render::Mesh mesh, float error) {
  constexpr std::size_t fewest_triangles = 2'000;
  if (mesh.triangle_count() <= fewest_triangles) {
    return mesh;
  }
  const std::size_t kept = std::max(mesh.triangle_count() / 5, fewest_triangles);
  const glm::vec3 size = mesh.bounds.size();
  std::vector<std::uint32_t> indices(mesh.indices.size());
  indices.resize(meshopt_simplify(indices.data(), mesh.indices.data(), mesh.indices.size(),
                                  &mesh.positions[0].x, mesh.positions.size(), sizeof(glm::vec3),
                                  3 * kept, error / std::max({size.x, size.y, size.z}), 0,
                                  nullptr));
  if (!indices.empty()) {
    mesh.indices = std::move(indices);
  }
  return mesh;
}

nlohmann::json add_primitive(Document& document, const VertexStreams& streams,
                             const render::Mesh& mesh, const render::Material& material, float step,
                             bool keeps_normals) {
  const bool is_lit = material.shading == render::Shading::lit;
  nlohmann::json attributes{{"POSITION", streams.add_rounded(mesh.positions, step)}};
  if ((is_lit || keeps_normals) && !mesh.normals.empty()) {
    attributes["NORMAL"] = streams.add_directions(widened(mesh.normals), false);
    if (!mesh.tangents.empty() && material.normal_map.texture) {
      attributes["TANGENT"] = streams.add_directions(mesh.tangents, true);
    }
  }
  const bool is_baked = material.shading == render::Shading::baked;
  const bool has_lines = material.coordinate_lines > 0;
  const bool second = is_baked || has_lines || reads_uvs(material, true);
  if (second || reads_uvs(material, false) || material.relief_map.texture) {
    attributes["TEXCOORD_0"] = streams.add_rounded(mesh.uvs, uv_step_for(material));
  }
  if (second) {
    attributes["TEXCOORD_1"] = streams.add_rounded(mesh.second_uvs, uv_step_for(material));
  }
  if (is_baked) {
    attributes["_LIGHT_BOUNDS"] = streams.add_rounded(mesh.tangents, finest_uv_step);
  }
  if (!mesh.colors.empty()) {
    attributes["COLOR_0"] = streams.add_shorts(short_colors(mesh.colors, is_lit), true);
  }
  nlohmann::json primitive{{"attributes", std::move(attributes)}};
  if (mesh.topology == render::Topology::points) {
    primitive["mode"] = 0;
    return primitive;
  }
  const bool are_triangles = mesh.topology == render::Topology::triangles;
  primitive["mode"] = are_triangles ? 4 : 1;
  primitive["indices"] = document.add_indices(streams.indices(), streams.count(), are_triangles);
  return primitive;
}

}  // namespace vitrine::exhibits::web_gltf
