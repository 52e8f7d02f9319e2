#pragma once

#include <memory>
#include <optional>

#include "config/settings.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "render/detail.hpp"
#include "render/vulkan/renderer.hpp"

namespace vitrine::shell {

/// A renderer that follows the settings, gives up detail when frames run late, and keeps its
/// compiled pipelines from one run to the next. The renderer is made at its first use, when
/// `r_gpu` is known, and again when that changes; any call may then throw GraphicsError.
class Painter {
 public:
  explicit Painter(render::vulkan::DeviceSource source = {}) : source_(std::move(source)) {}
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  render::vulkan::Renderer& renderer();
  /// Until there is a renderer it is taken to be so, as it is of every desktop GPU.
  bool samples_blocks() const { return !renderer_ || renderer_->samples_blocks(); }

  /// Call one of these before each frame, since settings may change at any time.
  render::vulkan::Renderer& for_still(const config::Settings& settings);
  render::vulkan::Renderer& for_motion(const config::Settings& settings);

  /// What `for_motion` multiplies the allowed error by.
  float coarsening(const config::Settings& settings) const;

  /// Call it too before each frame of a window or headset, for the share of its width and height
  /// to draw. A view that is not `moving` is drawn whole.
  float choose_scale(const config::Settings& settings, glm::ivec2 size, bool moving);
  /// The latest choice.
  float scale() const { return scale_; }

  /// Tells a list, before it is filled, what it need not hold for pictures `height` pixels high.
  static void aim(render::DrawList& list, std::span<const render::View> views, int height,
                  const config::Settings& settings);

  /// The time between two frames that were drawn one after the other, and the display's own.
  void note_frame(double seconds, double period);
  /// Whether the latest frame had less detail than a still would have.
  bool gave_way() const { return coarsened_ || scale_ < 1 || (renderer_ && renderer_->made_do()); }
  float allowed_error() const { return allowed_error_; }

 private:
  render::vulkan::Renderer& configured(const config::Settings& settings, float coarsening);
  void recall_pipelines(const config::Settings& settings);
  void keep_pipelines() noexcept;

  render::vulkan::DeviceSource source_;
  std::optional<render::vulkan::Renderer> renderer_;
  render::Pace pace_;
  bool coarsened_ = false;
  float allowed_error_ = 0;
  float least_scale_ = 1;
  float scale_ = 1;
  std::shared_ptr<exhibits::DiskCache> cache_;
  std::size_t recalled_bytes_ = 0;
};

}  // namespace vitrine::shell
