#include "render/vulkan/descriptors.hpp"

#include <algorithm>
#include <utility>

#include "render/vulkan/shader_data.hpp"

namespace vitrine::render::vulkan {
namespace {

constexpr std::uint32_t sets_in_a_pool = 512;

vk::raii::DescriptorSetLayout make_set_layout(const Device& device, std::uint32_t textures) {
  std::vector<vk::DescriptorSetLayoutBinding> bindings{
      {0, vk::DescriptorType::eUniformBuffer, 1,
       vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment}};
  for (std::uint32_t texture = 1; texture <= textures; ++texture) {
    bindings.push_back({texture, vk::DescriptorType::eCombinedImageSampler, 1,
                        vk::ShaderStageFlagBits::eFragment});
  }
  return {device.logical, vk::DescriptorSetLayoutCreateInfo{}.setBindings(bindings)};
}

vk::raii::PipelineLayout make_pipeline_layout(const Device& device,
                                              const std::array<vk::DescriptorSetLayout, 2>& sets) {
  const vk::PushConstantRange draw{
      vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment, 0, sizeof(DrawData)};
  return {device.logical,
          vk::PipelineLayoutCreateInfo{}.setSetLayouts(sets).setPushConstantRanges(draw)};
}

vk::raii::DescriptorPool make_pool(const Device& device) {
  const std::array<vk::DescriptorPoolSize, 2> sizes{
      {{vk::DescriptorType::eUniformBuffer, sets_in_a_pool},
       {vk::DescriptorType::eCombinedImageSampler, sets_in_a_pool * material_maps.size()}}};
  vk::DescriptorPoolCreateInfo info{.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
                                    .maxSets = sets_in_a_pool};
  return {device.logical, info.setPoolSizes(sizes)};
}

vk::SamplerAddressMode address_mode(Wrap wrap) {
  using enum vk::SamplerAddressMode;
  if (wrap == Wrap::mirror) {
    return eMirroredRepeat;
  }
  return wrap == Wrap::clamp ? eClampToEdge : eRepeat;
}

vk::raii::Sampler make_sampler(const Device& device, const SamplerChoice& choice) {
  const bool anisotropic =
      choice.anisotropy > 1 && !choice.nearest && device.features.samplerAnisotropy == VK_TRUE;
  return {device.logical,
          {.magFilter = choice.nearest ? vk::Filter::eNearest : vk::Filter::eLinear,
           .minFilter = vk::Filter::eLinear,
           .mipmapMode = choice.between_levels ? vk::SamplerMipmapMode::eLinear
                                               : vk::SamplerMipmapMode::eNearest,
           .addressModeU = address_mode(choice.wrap_u),
           .addressModeV = address_mode(choice.wrap_v),
           .anisotropyEnable = anisotropic ? VK_TRUE : VK_FALSE,
           .maxAnisotropy = std::min(static_cast<float>(choice.anisotropy),
                                     device.properties.limits.maxSamplerAnisotropy),
           .maxLod = VK_LOD_CLAMP_NONE}};
}

}  // namespace

Descriptors::Descriptors(const Device& device)
    : device_(device),
      frame_layout_(make_set_layout(device, 2)),
      material_layout_(make_set_layout(device, material_maps.size())),
      pipeline_layout_(make_pipeline_layout(device, {*frame_layout_, *material_layout_})) {}

vk::DescriptorImageInfo Descriptors::sampled(vk::ImageView view, const SamplerChoice& choice) {
  auto sampler = samplers_.find(choice);
  if (sampler == samplers_.end()) {
    sampler = samplers_.emplace(choice, make_sampler(device_, choice)).first;
  }
  return {*sampler->second, view, vk::ImageLayout::eShaderReadOnlyOptimal};
}

void Descriptors::fill(vk::DescriptorSet set, vk::Buffer uniforms,
                       std::span<const vk::DescriptorImageInfo> textures) const {
  const vk::DescriptorBufferInfo buffer{uniforms, 0, VK_WHOLE_SIZE};
  std::array<vk::WriteDescriptorSet, 1 + material_maps.size()> writes;
  writes[0] = {.dstSet = set,
               .descriptorCount = 1,
               .descriptorType = vk::DescriptorType::eUniformBuffer,
               .pBufferInfo = &buffer};
  std::uint32_t count = 1;
  for (const vk::DescriptorImageInfo& texture : textures) {
    writes.at(count) = {.dstSet = set,
                        .dstBinding = count,
                        .descriptorCount = 1,
                        .descriptorType = vk::DescriptorType::eCombinedImageSampler,
                        .pImageInfo = &texture};
    ++count;
  }
  device_.logical.updateDescriptorSets({count, writes.data()}, {});
}

DescriptorSet Descriptors::allocate(vk::DescriptorSetLayout layout) {
  auto pool = std::ranges::find_if(pools_, [](const auto& shared) {
    return std::cmp_less_equal(shared.use_count(), sets_in_a_pool);
  });
  if (pool == pools_.end()) {
    pool = pools_.insert(pool, std::make_shared<vk::raii::DescriptorPool>(make_pool(device_)));
  }
  vk::raii::DescriptorSets sets{
      device_.logical,
      {.descriptorPool = ***pool, .descriptorSetCount = 1, .pSetLayouts = &layout}};
  return {*pool, std::move(sets.front())};
}

}  // namespace vitrine::render::vulkan
