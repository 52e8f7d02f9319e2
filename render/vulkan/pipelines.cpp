#include "render/vulkan/pipelines.hpp"

#include "render/vulkan/shader_data.hpp"

namespace vitrine::render::vulkan {
namespace {

using Words = std::initializer_list<std::uint32_t>;

constexpr Words mesh_vertex_words{
#include "mesh.vert.inc"
};
constexpr Words lit_words{
#include "lit.frag.inc"
};
constexpr Words unlit_words{
#include "unlit.frag.inc"
};
constexpr Words text_words{
#include "text.frag.inc"
};
constexpr Words baked_words{
#include "baked.frag.inc"
};

vk::raii::ShaderModule make_shader(const Device& device, Words words) {
  return {device.logical,
          {.codeSize = words.size() * sizeof(std::uint32_t), .pCode = words.begin()}};
}

struct VertexLayout {
  std::array<vk::VertexInputBindingDescription, vertex_streams> bindings;
  std::array<vk::VertexInputAttributeDescription, vertex_streams> attributes;
};

// The shader declares every stream. One that the mesh lacks is never used, and reads a constant.
VertexLayout vertex_layout(std::uint32_t features) {
  constexpr std::array<std::uint32_t, vertex_streams> floats{3, 3, 4, 2, 2, 4};
  constexpr std::array formats{vk::Format::eR32Sfloat, vk::Format::eR32G32Sfloat,
                               vk::Format::eR32G32B32Sfloat, vk::Format::eR32G32B32A32Sfloat};
  VertexLayout layout;
  for (std::uint32_t stream = 0; stream < vertex_streams; ++stream) {
    const bool present = stream == 0 || (features & (1U << (stream - 1))) != 0;
    layout.bindings.at(stream) =
        vk::VertexInputBindingDescription{stream, present ? 4 * floats.at(stream) : 0};
    layout.attributes.at(stream) = vk::VertexInputAttributeDescription{
        stream, stream, formats.at(present ? floats.at(stream) - 1 : 0)};
  }
  return layout;
}

vk::PrimitiveTopology primitive_topology(Topology topology) {
  using enum vk::PrimitiveTopology;
  if (topology == Topology::triangles) {
    return eTriangleList;
  }
  return topology == Topology::lines ? eLineList : ePointList;
}

}  // namespace

Pipelines::Pipelines(const Device& device, vk::PipelineLayout layout)
    : device_(device),
      layout_(layout),
      vertex_shader_(make_shader(device, mesh_vertex_words)),
      fragment_shaders_{make_shader(device, lit_words), make_shader(device, unlit_words),
                        make_shader(device, text_words), make_shader(device, baked_words)} {}

vk::Pipeline Pipelines::get(const PipelineKey& key, const RenderTarget& target) {
  const std::pair full_key{key, target.format()};
  auto pipeline = made_.find(full_key);
  if (pipeline == made_.end()) {
    pipeline = made_.emplace(full_key, make(key, target)).first;
  }
  return *pipeline->second;
}

vk::raii::Pipeline Pipelines::make(const PipelineKey& key, const RenderTarget& target) const {
  const bool blends = (key.features & feature::is_blended) != 0;
  const bool smooth_mask =
      (key.features & feature::is_masked) != 0 && target.format().multisampled() && !blends;
  const std::uint32_t features = key.features | (smooth_mask ? feature::is_multisampled : 0);
  const vk::SpecializationMapEntry entry{.size = sizeof features};
  const vk::SpecializationInfo specialization{1, &entry, sizeof features, &features};
  const std::array<vk::PipelineShaderStageCreateInfo, 2> stages{
      {{.stage = vk::ShaderStageFlagBits::eVertex,
        .module = *vertex_shader_,
        .pName = "main",
        .pSpecializationInfo = &specialization},
       {.stage = vk::ShaderStageFlagBits::eFragment,
        .module = *fragment_shaders_.at(static_cast<std::size_t>(key.shading)),
        .pName = "main",
        .pSpecializationInfo = &specialization}}};

  const VertexLayout layout = vertex_layout(features);
  const auto vertices = vk::PipelineVertexInputStateCreateInfo{}
                            .setVertexBindingDescriptions(layout.bindings)
                            .setVertexAttributeDescriptions(layout.attributes);
  const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology =
                                                              primitive_topology(key.topology)};
  const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
  const vk::PipelineRasterizationStateCreateInfo raster{
      .cullMode = key.cull,
      .frontFace = key.mirrored ? vk::FrontFace::eClockwise : vk::FrontFace::eCounterClockwise,
      .lineWidth = 1};
  const vk::PipelineMultisampleStateCreateInfo samples{
      .rasterizationSamples = target.format().samples, .alphaToCoverageEnable = smooth_mask};
  const vk::PipelineDepthStencilStateCreateInfo depth{
      .depthTestEnable = key.depth != DepthUse::none,
      .depthWriteEnable = key.depth == DepthUse::test_and_write,
      .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
  using enum vk::ColorComponentFlagBits;
  const vk::PipelineColorBlendAttachmentState premultiplied{
      .blendEnable = blends,
      .srcColorBlendFactor = vk::BlendFactor::eOne,
      .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
      .srcAlphaBlendFactor = vk::BlendFactor::eOne,
      .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
      .colorWriteMask = eR | eG | eB | eA};
  const auto blend = vk::PipelineColorBlendStateCreateInfo{}.setAttachments(premultiplied);
  const std::array dynamic_states{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
  const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(dynamic_states);
  vk::GraphicsPipelineCreateInfo info{.pVertexInputState = &vertices,
                                      .pInputAssemblyState = &assembly,
                                      .pViewportState = &viewport,
                                      .pRasterizationState = &raster,
                                      .pMultisampleState = &samples,
                                      .pDepthStencilState = &depth,
                                      .pColorBlendState = &blend,
                                      .pDynamicState = &dynamic,
                                      .layout = layout_,
                                      .renderPass = target.pass()};
  return {device_.logical, nullptr, info.setStages(stages)};
}

}  // namespace vitrine::render::vulkan
