#pragma once

#include "render/draw_order.hpp"
#include "render/environment.hpp"
#include "render/veil.hpp"
#include "render/vulkan/asset_cache.hpp"
#include "render/vulkan/pipelines.hpp"

namespace vitrine::render::vulkan {

/// Where a pass draws. `depth` is null unless the target keeps depth.
struct Destination {
  RenderTarget& target;
  vk::Image color;
  vk::Image depth;
};

/// Records a draw list, for one view or two, as uploads followed by one render pass.
class ScenePass {
 public:
  ScenePass(const Device& device, Descriptors& descriptors, AssetCache& assets);

  /// Features that are left out whatever a material asks for.
  void set_omitted_features(std::uint32_t features) { omitted_features_ = features; }

  FrameStats record(const DrawList& list, std::span<const View> views,
                    const Destination& destination, Frame& frame);

 private:
  struct Call {
    PipelineKey key;
    const GpuMesh* mesh;
    const GpuMaterial* material;
    std::uint32_t index_count;
    DrawData data;
  };

  void plan(const Draw& draw, std::uint32_t features, DepthUse depth, Frame& frame);
  void plan_world(const Environment& environment, Frame& frame);
  void write_frame_data(const Environment& environment, std::span<const View> views,
                        glm::ivec2 size, Frame& frame);
  FrameStats issue_calls(const RenderTarget& target, const vk::raii::CommandBuffer& commands);

  Descriptors& descriptors_;
  AssetCache& assets_;
  Pipelines pipelines_;
  Veil veil_;
  Environment no_environment_;
  std::uint32_t omitted_features_ = 0;
  std::vector<OrderedDraw> ordered_;  // these two are kept for their capacity
  std::vector<Call> calls_;
};

}  // namespace vitrine::render::vulkan
