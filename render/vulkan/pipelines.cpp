#include "render/vulkan/pipelines.hpp"

#include <cstring>

#include "render/vulkan/lavapipe.hpp"
#include "render/vulkan/shader_data.hpp"
#include "render/vulkan/vertex_layout.hpp"

namespace vitrine::render::vulkan {
namespace {

using Words = std::initializer_list<std::uint32_t>;

/// Compiled without and with FOR_LAVAPIPE.
struct ShaderCode {
  Words usual;
  Words lavapipe;
};

// clang-format off
constexpr ShaderCode mesh_vertex_words{{
#include "mesh.vert.usual.inc"
}, {
#include "mesh.vert.lavapipe.inc"
}};
constexpr ShaderCode lit_words{{
#include "lit.frag.usual.inc"
}, {
#include "lit.frag.lavapipe.inc"
}};
constexpr ShaderCode unlit_words{{
#include "unlit.frag.usual.inc"
}, {
#include "unlit.frag.lavapipe.inc"
}};
constexpr ShaderCode text_words{{
#include "text.frag.usual.inc"
}, {
#include "text.frag.lavapipe.inc"
}};
constexpr ShaderCode baked_words{{
#include "baked.frag.usual.inc"
}, {
#include "baked.frag.lavapipe.inc"
}};
// clang-format on

vk::raii::ShaderModule make_shader(const Device& device, const ShaderCode& code) {
  const Words words = is_lavapipe(device) ? code.lavapipe : code.usual;
  return {device.logical,
          {.codeSize = words.size() * sizeof(std::uint32_t), .pCode = words.begin()}};
}

vk::PrimitiveTopology primitive_topology(Topology topology) {
  using enum vk::PrimitiveTopology;
  if (topology == Topology::triangles) {
    return eTriangleList;
  }
  return topology == Topology::lines ? eLineList : ePointList;
}

// A driver must check this itself, but some have crashed instead.
bool was_compiled_by(const vk::PhysicalDeviceProperties& gpu,
                     std::span<const std::uint8_t> compiled) {
  VkPipelineCacheHeaderVersionOne header{.headerVersion = VK_PIPELINE_CACHE_HEADER_VERSION_ONE};
  if (compiled.size() < sizeof header) {
    return false;
  }
  std::memcpy(&header, compiled.data(), sizeof header);
  return header.vendorID == gpu.vendorID && header.deviceID == gpu.deviceID &&
         std::memcmp(header.pipelineCacheUUID, gpu.pipelineCacheUUID.data(), VK_UUID_SIZE) == 0;
}

}  // namespace

Pipelines::Pipelines(const Device& device, vk::PipelineLayout layout)
    : device_(device),
      layout_(layout),
      cache_(device.logical, vk::PipelineCacheCreateInfo{}),
      vertex_shader_(make_shader(device, mesh_vertex_words)),
      fragment_shaders_{make_shader(device, lit_words), make_shader(device, unlit_words),
                        make_shader(device, text_words), make_shader(device, baked_words)} {}

vk::Pipeline Pipelines::get(const PipelineKey& key, const RenderTarget& target) {
  const FullKey full_key{key, target.format()};
  auto pipeline = made_.find(full_key);
  if (pipeline == made_.end()) {
    auto order = ordered_.extract(full_key);
    pipeline =
        made_.emplace(full_key, order ? order.mapped().get() : make(full_key, target.pass())).first;
  }
  return *pipeline->second;
}

vk::Pipeline Pipelines::get(const PipelineKey& key, const RenderTarget& target,
                            std::chrono::steady_clock::time_point deadline) {
  const FullKey full_key{key, target.format()};
  if (const auto pipeline = made_.find(full_key); pipeline != made_.end()) {
    return *pipeline->second;
  }
  auto order = ordered_.find(full_key);
  if (order == ordered_.end()) {
    const auto compile = [this, full_key, pass = target.shared_pass()] {
      return make(full_key, **pass);
    };
    order = ordered_.emplace(full_key, compiler_.run(compile)).first;
  }
  return order->second.wait_until(deadline) == std::future_status::ready ? get(key, target)
                                                                         : vk::Pipeline{};
}

void Pipelines::recall(std::span<const std::uint8_t> compiled) {
  if (!was_compiled_by(device_.properties, compiled)) {
    return;
  }
  for (const auto& [key, pipeline] : ordered_) {
    pipeline.wait();  // it uses the cache
  }
  cache_ = vk::raii::PipelineCache(
      device_.logical, {.initialDataSize = compiled.size(), .pInitialData = compiled.data()});
}

vk::raii::Pipeline Pipelines::make(const FullKey& full_key, vk::RenderPass pass) const {
  const auto& [key, format] = full_key;
  const bool blends = (key.features & feature::is_blended) != 0;
  const bool depth_alone = key.depth == DepthUse::write_alone;
  const bool smooth_mask =
      (key.features & feature::is_masked) != 0 && format.multisampled() && !blends;
  const bool two_subpasses = has_opaque_subpass(device_, format);
  const bool late = format.multisampled() && is_lavapipe(device_);
  const std::uint32_t traits = key.traits | (late ? feature::tests_depth_late : 0);
  const std::array constants{key.features | (smooth_mask ? feature::is_multisampled : 0),
                             traits & ~(two_subpasses ? 0 : feature::encodes_srgb)};
  constexpr std::array<vk::SpecializationMapEntry, 2> entries{{{0, 0, 4}, {1, 4, 4}}};
  const vk::SpecializationInfo specialization{2, entries.data(), sizeof constants,
                                              constants.data()};
  const std::array<vk::PipelineShaderStageCreateInfo, 2> stages{
      {{.stage = vk::ShaderStageFlagBits::eVertex,
        .module = *vertex_shader_,
        .pName = "main",
        .pSpecializationInfo = &specialization},
       {.stage = vk::ShaderStageFlagBits::eFragment,
        .module = *fragment_shaders_.at(static_cast<std::size_t>(key.shading)),
        .pName = "main",
        .pSpecializationInfo = &specialization}}};

  const VertexLayout layout(key.streams);
  const std::array<vk::VertexInputBindingDescription, 2> bindings{
      {{0, layout.stride}, {1, sizeof(InstanceData), vk::VertexInputRate::eInstance}}};
  const auto vertices = vk::PipelineVertexInputStateCreateInfo{}
                            .setVertexBindingDescriptions(bindings)
                            .setVertexAttributeDescriptions(layout.attributes);
  const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology =
                                                              primitive_topology(key.topology)};
  const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
  const vk::PipelineRasterizationStateCreateInfo raster{
      .cullMode = key.cull,
      .frontFace = key.mirrored ? vk::FrontFace::eClockwise : vk::FrontFace::eCounterClockwise,
      .lineWidth = 1};
  const vk::PipelineMultisampleStateCreateInfo samples{.rasterizationSamples = format.samples,
                                                       .alphaToCoverageEnable = smooth_mask};
  const vk::PipelineDepthStencilStateCreateInfo depth{
      .depthTestEnable = key.depth != DepthUse::none,
      .depthWriteEnable = key.depth == DepthUse::test_and_write || depth_alone,
      .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
  using enum vk::ColorComponentFlagBits;
  const vk::PipelineColorBlendAttachmentState premultiplied{
      .blendEnable = blends,
      .srcColorBlendFactor = vk::BlendFactor::eOne,
      .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
      .srcAlphaBlendFactor = vk::BlendFactor::eOne,
      .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
      .colorWriteMask = depth_alone ? vk::ColorComponentFlags() : eR | eG | eB | eA};
  const auto blend = vk::PipelineColorBlendStateCreateInfo{}.setAttachments(premultiplied);
  const std::array dynamic_states{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
  const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(dynamic_states);
  vk::GraphicsPipelineCreateInfo info{
      .pVertexInputState = &vertices,
      .pInputAssemblyState = &assembly,
      .pViewportState = &viewport,
      .pRasterizationState = &raster,
      .pMultisampleState = &samples,
      .pDepthStencilState = &depth,
      .pColorBlendState = &blend,
      .pDynamicState = &dynamic,
      .layout = layout_,
      .renderPass = pass,
      .subpass = two_subpasses && (key.traits & feature::encodes_srgb) == 0 ? 1U : 0U};
  return {device_.logical, cache_, info.setStages(stages).setStageCount(depth_alone ? 1 : 2)};
}

}  // namespace vitrine::render::vulkan
