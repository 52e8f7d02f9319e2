#pragma once

#include "render/draw_order.hpp"
#include "render/environment.hpp"
#include "render/veil.hpp"
#include "render/vulkan/call_list.hpp"

namespace vitrine::render::vulkan {

/// Where a picture that was drawn small is stretched to, and then has its overlay drawn.
struct Enlargement {
  RenderTarget& target;
  vk::Image color;
};

/// Where a pass draws. `depth` is null unless the target keeps depth.
struct Destination {
  RenderTarget& target;
  vk::Image color;
  vk::Image depth;
  std::size_t allowed_upload_bytes = Uploader::unlimited;
  std::span<const std::shared_ptr<const Mesh>> hidden_areas;    // as in StereoTarget
  std::optional<std::chrono::milliseconds> wait_for_pipelines;  // else for as long as they take
  std::optional<Enlargement> enlargement;
};

/// Records a draw list, for one view or two, as uploads followed by one render pass.
class ScenePass {
 public:
  ScenePass(const Device& device, Allocator& allocator, Descriptors& descriptors,
            AssetCache& assets);

  /// Features that are left out whatever a material asks for.
  void set_omitted_features(std::uint32_t features) { calls_.set_omitted_features(features); }
  void set_allowed_error(float pixels) { allowed_error_ = pixels; }
  Pipelines& pipelines() { return pipelines_; }

  FrameStats record(const DrawList& list, std::span<const View> views,
                    const Destination& destination, Frame& frame);

 private:
  void add(const Draw& draw, std::uint32_t features, DepthUse depth);
  void add_hidden_areas(const Destination& destination, std::span<const View> views);
  std::span<const Part> add_background_first(std::span<const Part> backdrop);
  void add_world(std::span<const Part> backdrop);
  void add_layers(std::span<const OrderedDraw> sheets);
  void add_veil(const DrawList& list, const Destination& destination, std::span<const View> views);
  void write_frame_data(const Environment& environment, std::uint32_t accent,
                        std::span<const View> views, const RenderTarget& target, Frame& frame);
  FrameStats record_pass(CallRange calls, const Destination& destination,
                         const glm::vec3& background, Frame& frame);

  Descriptors& descriptors_;
  AssetCache& assets_;
  Pipelines pipelines_;
  RasterStarter starter_;
  Veil veil_;
  Environment no_environment_;
  std::shared_ptr<const Material> black_;
  float allowed_error_ = 0;
  TargetFormat veil_ordered_for_;
  std::vector<OrderedDraw> ordered_;  // these are kept for their capacity
  std::vector<Draw> shells_;
  CallList calls_;
};

}  // namespace vitrine::render::vulkan
