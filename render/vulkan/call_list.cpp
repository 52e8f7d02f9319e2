#include "render/vulkan/call_list.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "render/vulkan/vertex_layout.hpp"

namespace vitrine::render::vulkan {
namespace {

// About the spacing of a cloud's points, were they spread over a surface that fills their box.
float point_diameter(const Mesh& mesh, float morph, const glm::mat4& transform) {
  // A cluster is too small to tell, so its error is the radius of its points.
  if (mesh.successors.empty() && mesh.error > 0) {
    return 2 * mesh.error * greatest_scale(transform);
  }
  const auto share = [](const Mesh& level) {
    return std::min(1.6F / std::sqrt(static_cast<float>(level.positions.size())), 0.012F);
  };
  return glm::mix(share(mesh), share(mesh.coarser ? *mesh.coarser : mesh), morph) *
         glm::length(transformed(mesh.bounds, transform).size());
}

glm::mat3x4 normal_transform(const glm::mat4& transform) {
  const glm::mat3 unscaled = glm::mat3(transform) / greatest_scale(transform);
  return glm::mat3x4(glm::transpose(glm::inverse(unscaled)));
}

InstanceData instance_of(const Mesh& mesh, float morph, const glm::mat4& transform) {
  const auto row = [&](int axis) {
    return glm::vec4(transform[0][axis], transform[1][axis], transform[2][axis],
                     transform[3][axis]);
  };
  return {{row(0), row(1), row(2)},
          morph,
          shift_scale(mesh),
          morph > 0 ? glm::mix(mesh.error, mesh.coarser->error, morph) : mesh.error,
          mesh.topology == Topology::points ? point_diameter(mesh, morph, transform) : 0};
}

std::uint32_t traits_of(Shading shading, const Material& material) {
  constexpr float least_matte_roughness = 0.4F;
  if (shading != Shading::lit) {
    return shading == Shading::unlit ? feature::is_unlit : 0;
  }
  const bool matte = material.metallic == 0 && material.roughness >= least_matte_roughness &&
                     !material.metallic_roughness_map.texture;
  return feature::is_lit | (matte ? feature::is_matte : 0);
}

}  // namespace

void CallList::clear(std::size_t draws) {
  calls_.clear();
  opaque_calls_ = 0;
  instances_.clear();
  calls_by_hash_.assign(std::bit_ceil(4 * draws + 1), 0);
}

void CallList::add(const OrderedDraw& ordered, std::uint32_t features, DepthUse depth) {
  const Draw& draw = *ordered.draw;
  Level level = ordered.level;
  if ((*level.mesh)->indices.empty()) {
    return;
  }
  const GpuMesh* sent = assets_.mesh(*level.mesh);
  while (sent == nullptr) {
    level = {&(*level.mesh)->coarser};
    sent = assets_.mesh(*level.mesh);
  }
  const Mesh& mesh = **level.mesh;
  const Material& material = *draw.part.material;
  const bool both_sides =
      material.double_sided || (depth == DepthUse::none && (features & feature::is_blended) != 0);
  // A raking light makes do with the faces' normals.
  const bool lacks_normals = !mesh.has_normals() && (!material.raked || mesh.triangle_count() == 0);
  Call call{.key = {.shading = material.shading == Shading::lit && lacks_normals ? Shading::unlit
                                                                                 : material.shading,
                    .streams = sent->streams,
                    .topology = mesh.topology,
                    .cull = both_sides ? vk::CullModeFlagBits::eNone : vk::CullModeFlagBits::eBack,
                    .mirrored = glm::determinant(glm::dmat3(draw.part.transform)) < 0,
                    .depth = depth},
            .mesh = sent,
            .material = &assets_.material(draw.part.material),
            .index_count = static_cast<std::uint32_t>(mesh.indices.size()),
            .data = {draw.tint, draw.to_key_light, draw.highlight}};
  call.data.tint.a *= ordered.opacity;
  const bool lit = call.key.shading == Shading::lit;
  if (!lit) {
    call.data.to_key_light = glm::vec3(0);
  } else if (material.relief_map.texture && mesh.error > 0) {
    call.data.normal_from_relief = normal_transform(draw.part.transform);
  }
  call.key.features = (features | sent->streams | call.material->features |
                       (mesh.topology == Topology::points ? feature::is_points : 0)) &
                      ~(omitted_features_ | (lit ? 0 : feature::has_normals) |
                        (material.ignores_mesh_colors ? feature::has_colors : 0));
  const bool opaque = opaque_calls_ == calls_.size() && (features & feature::is_blended) == 0;
  call.key.traits = traits_of(call.key.shading, material) | (opaque ? feature::encodes_srgb : 0);

  const InstanceData instance = instance_of(mesh, level.morph, draw.part.transform);
  // The far side of a see-through solid must be drawn before its near side.
  if (both_sides && (features & feature::is_blended) != 0 && lit &&
      depth != DepthUse::write_alone) {
    call.key.cull = vk::CullModeFlagBits::eFront;
    instances_.push_back({instance, joined(call)});
    call.key.cull = vk::CullModeFlagBits::eBack;
  }
  instances_.push_back({instance, joined(call)});
  opaque_calls_ = opaque ? calls_.size() : opaque_calls_;
}

std::size_t CallList::joined(const Call& call) {
  std::size_t index = calls_.size();
  if (call.key.depth == DepthUse::test_and_write) {
    const float look = call.data.tint.r + call.data.to_key_light.x + call.data.highlight;
    const std::uint64_t mixed =
        (std::bit_cast<std::uintptr_t>(call.mesh) * 31 +
         std::bit_cast<std::uintptr_t>(call.material) + std::bit_cast<std::uint32_t>(look)) *
        0x9E3779B97F4A7C15U;
    std::uint32_t& latest = calls_by_hash_[(mixed >> 32U) & (calls_by_hash_.size() - 1)];
    const auto traits = [](const Call& of) {
      return std::tie(of.mesh, of.material, of.key, of.data);
    };
    if (latest >= calls_.size() || traits(calls_[latest]) != traits(call)) {
      latest = static_cast<std::uint32_t>(index);
    }
    index = latest;
  }
  if (index == calls_.size()) {
    calls_.push_back(call);
  }
  ++calls_[index].instances;
  return index;
}

void CallList::write_instances(Frame& frame) {
  const std::size_t bytes = std::max<std::size_t>(instances_.size(), 1) * sizeof(InstanceData);
  if (!frame.instances || frame.instances->size < bytes) {
    frame.instances.emplace(
        allocator_.buffer(4 * bytes, vk::BufferUsageFlagBits::eVertexBuffer, MemoryUse::upload));
  }
  std::uint32_t first = 0;
  for (Call& call : calls_) {
    call.end = std::exchange(first, first + call.instances);
  }
  std::byte* const out = frame.instances->allocation.mapped();
  for (const auto& [data, call] : instances_) {
    std::memcpy(out + calls_[call].end++ * sizeof data, &data, sizeof data);
  }
}

bool CallList::has_pipelines(std::size_t first, Pipelines& pipelines,
                             const RenderTarget& target) const {
  return std::ranges::count_if(std::span(calls_).subspan(first), [&](const Call& call) {
           return !pipelines.get(call.key, target, std::chrono::steady_clock::time_point{});
         }) == 0;
}

FrameStats CallList::issue(Pipelines& pipelines, vk::PipelineLayout layout,
                           const RenderTarget& target, Frame& frame,
                           std::optional<std::chrono::milliseconds> patience, CallRange range,
                           RasterStarter* starter) {
  const vk::raii::CommandBuffer& commands = frame.commands;
  const auto start = std::chrono::steady_clock::now();
  FrameStats stats;
  const Call* last = nullptr;
  bool blending = false;
  for (const Call& call :
       std::span(calls_).first(std::min(range.end, calls_.size())).subspan(range.first)) {
    if (!blending && (call.key.traits & feature::encodes_srgb) == 0) {
      target.begin_blending(commands);
      blending = true;
      last = nullptr;
    }
    // Beginning a multiview subpass forgets whatever was bound.
    if (last == nullptr) {
      commands.bindVertexBuffers(1, *frame.instances.value().handle, vk::DeviceSize{0});
      commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, layout, 0,
                                  *frame.descriptors.handle, {});
    }
    if (last == nullptr || call.key != last->key) {
      const vk::Pipeline pipeline = patience ? pipelines.get(call.key, target, start + *patience)
                                             : pipelines.get(call.key, target);
      if (!pipeline) {
        ++stats.left_out;
        continue;
      }
      commands.bindPipeline(vk::PipelineBindPoint::eGraphics, pipeline);
    }
    if (last == nullptr || call.material != last->material) {
      commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, layout, 1,
                                  *call.material->descriptors.handle, {});
    }
    if (last == nullptr || call.mesh != last->mesh) {
      const GpuMesh& mesh = *call.mesh;
      commands.bindVertexBuffers(0, *mesh.buffer.handle, vk::DeviceSize{0});
      commands.bindIndexBuffer(*mesh.buffer.handle, mesh.index_offset, mesh.index_type);
    }
    if (last == nullptr || call.data != last->data) {
      commands.pushConstants<DrawData>(
          layout, vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment, 0,
          call.data);
    }
    commands.drawIndexed(call.index_count, call.instances, 0, 0, call.end - call.instances);
    ++stats.draws;
    if (call.key.topology == Topology::triangles) {
      stats.triangles += std::size_t{call.index_count} / 3 * call.instances;
    }
    if (starter != nullptr && !blending) {
      starter->advance(commands, stats.triangles);
    }
    last = &call;
  }
  if (!blending) {
    target.begin_blending(commands);
  }
  return stats;
}

}  // namespace vitrine::render::vulkan
