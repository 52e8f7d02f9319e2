#include "render/vulkan/scene_pass.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "render/color.hpp"

namespace vitrine::render::vulkan {
namespace {

// About the spacing of a cloud's points, were they spread over a surface that fills their box.
float point_diameter(const Part& part) {
  const float diagonal = glm::length(transformed(part.mesh->bounds, part.transform).size());
  return std::min(1.6F / std::sqrt(static_cast<float>(part.mesh->positions.size())), 0.012F) *
         diagonal;
}

FrameData frame_data(const Environment& environment, std::span<const View> views, glm::ivec2 size) {
  const View& first = views.front();
  FrameData data{.clip_from_world = {clip_from_world(first), clip_from_world(views.back())},
                 .eye = {first.world_from_eye[3], views.back().world_from_eye[3]},
                 .key_light = {environment.key_light, 0},
                 .accent = srgb(accent_rgb),
                 .panorama_half_size = environment.panorama.half_size,
                 .panorama_height = environment.panorama.height,
                 .pixels_per_radian = static_cast<float>(size.y) / (first.up - first.down),
                 .target_size = size,
                 .brightest_baked_light = brightest_baked_light,
                 .brightest_reflection = brightest_reflection};
  std::ranges::transform(environment.ambient.diffuse, data.diffuse.begin(),
                         [](const glm::vec3& coefficient) { return glm::vec4(coefficient, 0); });
  return data;
}

}  // namespace

ScenePass::ScenePass(const Device& device, Descriptors& descriptors, AssetCache& assets)
    : descriptors_(descriptors),
      assets_(assets),
      pipelines_(device, descriptors.pipeline_layout()) {}

FrameStats ScenePass::record(const DrawList& list, std::span<const View> views,
                             const Destination& destination, Frame& frame) {
  const auto start = std::chrono::steady_clock::now();
  const Environment& environment = list.environment ? *list.environment : no_environment_;
  assets_.retire_unused(frame);
  order_draws(list.world, views, ordered_);
  calls_.clear();
  plan_world(environment, frame);
  for (const Draw& shell : veil_.draws(list, views.front())) {
    plan(shell, feature::is_distant | feature::is_blended | feature::uses_alpha, DepthUse::none,
         frame);
  }
  if (views.size() == 1) {
    for (const Draw& draw : list.overlay) {
      plan(draw, feature::is_overlay | feature::is_blended | feature::uses_alpha, DepthUse::none,
           frame);
    }
  }
  write_frame_data(environment, views, destination.target.size(), frame);

  // Whatever was uploaded above is about to be drawn.
  frame.commands.pipelineBarrier(
      vk::PipelineStageFlagBits::eTransfer, vk::PipelineStageFlagBits::eVertexInput, {},
      vk::MemoryBarrier{.srcAccessMask = vk::AccessFlagBits::eTransferWrite,
                        .dstAccessMask = vk::AccessFlagBits::eVertexAttributeRead |
                                         vk::AccessFlagBits::eIndexRead},
      {}, {});
  destination.target.begin(frame.commands, destination.color, destination.depth,
                           environment.background);
  // Only now: beginning a multiview pass forgets whatever was bound.
  frame.commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics,
                                    descriptors_.pipeline_layout(), 0, *frame.descriptors.handle,
                                    {});
  FrameStats stats = issue_calls(destination.target, frame.commands);
  frame.commands.endRenderPass();
  stats.cpu_ms =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  return stats;
}

void ScenePass::plan_world(const Environment& environment, Frame& frame) {
  auto next = ordered_.begin();
  for (; next != ordered_.end() && !next->blends(); ++next) {
    plan(*next->draw, 0, DepthUse::test_and_write, frame);
  }
  // After all that is opaque, the backdrop is shaded only where it shows.
  for (const Part& part : environment.backdrop) {
    const bool blends = part.material->alpha_mode == AlphaMode::blend;
    plan({part}, feature::is_distant | (blends ? feature::is_blended : 0), DepthUse::test, frame);
  }
  for (; next != ordered_.end(); ++next) {
    plan(*next->draw, feature::is_blended, DepthUse::test, frame);
  }
}

void ScenePass::plan(const Draw& draw, std::uint32_t features, DepthUse depth, Frame& frame) {
  const Mesh& mesh = *draw.part.mesh;
  const Material& material = *draw.part.material;
  if (mesh.indices.empty()) {
    return;
  }
  const bool points = mesh.topology == Topology::points;
  const bool both_sides = material.double_sided || depth == DepthUse::none;
  Call call{.key = {.shading = material.shading == Shading::lit && mesh.normals.empty()
                                   ? Shading::unlit
                                   : material.shading,
                    .topology = mesh.topology,
                    .cull = both_sides ? vk::CullModeFlagBits::eNone : vk::CullModeFlagBits::eBack,
                    .mirrored = glm::determinant(glm::dmat3(draw.part.transform)) < 0,
                    .depth = depth},
            .mesh = &assets_.mesh(draw.part.mesh, frame),
            .material = &assets_.material(draw.part.material, frame),
            .index_count = static_cast<std::uint32_t>(mesh.indices.size()),
            .data = {glm::mat3x4(glm::transpose(draw.part.transform)), draw.tint, draw.to_key_light,
                     draw.highlight, points ? point_diameter(draw.part) : 0}};
  const std::uint32_t unused = call.key.shading == Shading::lit ? 0 : feature::has_normals;
  call.key.features = (features | call.mesh->features | call.material->features |
                       (points ? feature::is_points : 0)) &
                      ~(omitted_features_ | unused);

  // The far side of a see-through solid must be drawn before its near side.
  if (both_sides && (features & feature::is_blended) != 0 && call.key.shading == Shading::lit) {
    call.key.cull = vk::CullModeFlagBits::eFront;
    calls_.push_back(call);
    call.key.cull = vk::CullModeFlagBits::eBack;
  }
  calls_.push_back(call);
}

void ScenePass::write_frame_data(const Environment& environment, std::span<const View> views,
                                 glm::ivec2 size, Frame& frame) {
  const FrameData data = frame_data(environment, views, size);
  std::memcpy(frame.uniforms.allocation.mapped(), &data, sizeof data);
  const std::array textures{
      descriptors_.sampled(assets_.texture(environment.ambient.reflections, frame), {}),
      descriptors_.sampled(assets_.texture(environment.panorama.picture, frame),
                           {.wrap_u = Wrap::repeat})};
  descriptors_.fill(*frame.descriptors.handle, *frame.uniforms.handle, textures);
}

FrameStats ScenePass::issue_calls(const RenderTarget& target,
                                  const vk::raii::CommandBuffer& commands) {
  const vk::PipelineLayout layout = descriptors_.pipeline_layout();
  FrameStats stats{.draws = calls_.size()};
  const Call* last = nullptr;
  for (const Call& call : calls_) {
    if (last == nullptr || call.key != last->key) {
      commands.bindPipeline(vk::PipelineBindPoint::eGraphics, pipelines_.get(call.key, target));
    }
    if (last == nullptr || call.material != last->material) {
      commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, layout, 1,
                                  *call.material->descriptors.handle, {});
    }
    if (last == nullptr || call.mesh != last->mesh) {
      std::array<vk::Buffer, vertex_streams> buffers;
      buffers.fill(*call.mesh->buffer.handle);
      commands.bindVertexBuffers(0, buffers, call.mesh->stream_offsets);
      commands.bindIndexBuffer(buffers[0], call.mesh->index_offset, vk::IndexType::eUint32);
    }
    commands.pushConstants<DrawData>(
        layout, vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment, 0,
        call.data);
    commands.drawIndexed(call.index_count, 1, 0, 0, 0);
    stats.triangles += call.key.topology == Topology::triangles ? call.index_count / 3 : 0;
    last = &call;
  }
  return stats;
}

}  // namespace vitrine::render::vulkan
