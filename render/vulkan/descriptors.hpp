#pragma once

#include <map>
#include <memory>
#include <span>

#include "render/material.hpp"
#include "render/vulkan/device.hpp"

namespace vitrine::render::vulkan {

struct SamplerChoice {
  Wrap wrap_u = Wrap::clamp;
  Wrap wrap_v = Wrap::clamp;
  bool nearest = false;
  bool between_levels = false;
  int anisotropy = 1;

  auto operator<=>(const SamplerChoice&) const = default;
};

struct DescriptorSet {
  std::shared_ptr<vk::raii::DescriptorPool> pool;  // whose use count tells how full it is
  vk::raii::DescriptorSet handle;
};

/// The two set layouts, for a frame and for a material, with their pools and samplers. Each set is
/// a uniform buffer followed by textures.
class Descriptors {
 public:
  explicit Descriptors(const Device& device);

  vk::PipelineLayout pipeline_layout() const { return *pipeline_layout_; }

  DescriptorSet frame_set() { return allocate(*frame_layout_); }
  DescriptorSet material_set() { return allocate(*material_layout_); }

  vk::DescriptorImageInfo sampled(vk::ImageView view, const SamplerChoice& choice);
  void fill(vk::DescriptorSet set, vk::Buffer uniforms,
            std::span<const vk::DescriptorImageInfo> textures) const;

 private:
  DescriptorSet allocate(vk::DescriptorSetLayout layout);

  const Device& device_;
  vk::raii::DescriptorSetLayout frame_layout_;
  vk::raii::DescriptorSetLayout material_layout_;
  vk::raii::PipelineLayout pipeline_layout_;
  std::vector<std::shared_ptr<vk::raii::DescriptorPool>> pools_;
  std::map<SamplerChoice, vk::raii::Sampler> samplers_;
};

}  // namespace vitrine::render::vulkan
