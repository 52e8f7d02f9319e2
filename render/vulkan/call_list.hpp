#pragma once

#include <vector>

#include "render/draw_order.hpp"
#include "render/vulkan/asset_cache.hpp"
#include "render/vulkan/lavapipe.hpp"
#include "render/vulkan/pipelines.hpp"

namespace vitrine::render::vulkan {

/// Some of a list's calls, by their numbers.
struct CallRange {
  std::size_t first = 0;
  std::size_t end = SIZE_MAX;
};

/// The draw calls of one frame. Opaque draws that differ only in their place become instances of
/// the first of them. It keeps its memory from frame to frame.
class CallList {
 public:
  CallList(Allocator& allocator, AssetCache& assets) : allocator_(allocator), assets_(assets) {}

  /// Features that are left out whatever a material asks for.
  void set_omitted_features(std::uint32_t features) { omitted_features_ = features; }

  /// Empties it, for about so many draws.
  void clear(std::size_t draws);
  /// Uploads what the draw needs, so call it outside the render pass.
  void add(const OrderedDraw& ordered, std::uint32_t features, DepthUse depth);

  std::size_t size() const { return calls_.size(); }
  /// Whether the calls from `first` on could be drawn there now. It orders what they lack.
  bool has_pipelines(std::size_t first, Pipelines& pipelines, const RenderTarget& target) const;

  /// Call these in turn, after the last `add`. Given `patience`, it waits no longer than that for
  /// new pipelines, and leaves out the calls that still lack theirs. `issue` fills a whole pass.
  void write_instances(Frame& frame);
  FrameStats issue(Pipelines& pipelines, vk::PipelineLayout layout, const RenderTarget& target,
                   Frame& frame, std::optional<std::chrono::milliseconds> patience = {},
                   CallRange range = {}, RasterStarter* starter = nullptr);

 private:
  struct Call {
    PipelineKey key;
    const GpuMesh* mesh;
    const GpuMaterial* material;
    std::uint32_t index_count;
    DrawData data;
    std::uint32_t instances = 0;
    std::uint32_t end = 0;  // of its instances, once they are written
  };
  struct Instance {
    InstanceData data;
    std::size_t call;
  };

  std::size_t joined(const Call& call);

  Allocator& allocator_;
  AssetCache& assets_;
  std::uint32_t omitted_features_ = 0;
  std::size_t opaque_calls_ = 0;  // before the first that blends
  std::vector<Call> calls_;
  std::vector<Instance> instances_;
  std::vector<std::uint32_t> calls_by_hash_;  // the latest of each; it may be stale
};

}  // namespace vitrine::render::vulkan
