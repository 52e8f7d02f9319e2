#pragma once

#include <chrono>
#include <map>
#include <span>

#include "render/material.hpp"
#include "render/mesh.hpp"
#include "render/vulkan/driver_thread.hpp"
#include "render/vulkan/render_target.hpp"

namespace vitrine::render::vulkan {

enum class DepthUse { none, test, test_and_write, write_alone };

struct PipelineKey {
  Shading shading = Shading::lit;
  std::uint32_t features = 0;
  std::uint32_t streams = 0;  // that the mesh has, used or not
  Topology topology = Topology::triangles;
  vk::CullModeFlagBits cull = vk::CullModeFlagBits::eBack;
  bool mirrored = false;
  DepthUse depth = DepthUse::test_and_write;
  std::uint32_t traits = 0;  // encodes_srgb counts only where the target has an opaque subpass

  auto operator<=>(const PipelineKey&) const = default;
};

/// Makes each pipeline when it is first asked for. The shaders are specialised, so that a material
/// pays only for what it uses.
class Pipelines {
 public:
  Pipelines(const Device& device, vk::PipelineLayout layout);

  vk::Pipeline get(const PipelineKey& key, const RenderTarget& target);
  /// Leaves the compiling to another thread, and gives null if that is not done by `deadline`.
  vk::Pipeline get(const PipelineKey& key, const RenderTarget& target,
                   std::chrono::steady_clock::time_point deadline);

  /// What the driver has compiled so far, for `recall` in a later run.
  std::vector<std::uint8_t> compiled() const { return cache_.getData(); }
  /// Passes over what another driver has compiled.
  void recall(std::span<const std::uint8_t> compiled);

 private:
  using FullKey = std::pair<PipelineKey, TargetFormat>;

  vk::raii::Pipeline make(const FullKey& full_key, vk::RenderPass pass) const;

  const Device& device_;
  vk::PipelineLayout layout_;
  vk::raii::PipelineCache cache_;
  vk::raii::ShaderModule vertex_shader_;
  std::array<vk::raii::ShaderModule, 4> fragment_shaders_;  // in the order of Shading
  std::map<FullKey, vk::raii::Pipeline> made_;
  std::map<FullKey, std::future<vk::raii::Pipeline>> ordered_;
  DriverThread compiler_;  // last, so that it ends before what it uses goes
};

}  // namespace vitrine::render::vulkan
