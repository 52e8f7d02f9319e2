#pragma once

#include <map>
#include <optional>
#include <tuple>

#include <glm/glm.hpp>

#include "render/vulkan/memory.hpp"

namespace vitrine::render::vulkan {

/// What makes two targets able to share a render pass and pipelines.
struct TargetFormat {
  vk::Format color = vk::Format::eR8G8B8A8Srgb;
  vk::Format kept_depth = vk::Format::eUndefined;  // undefined where depth is not wanted afterwards
  vk::SampleCountFlagBits samples = vk::SampleCountFlagBits::e1;
  std::uint32_t views = 1;
  bool draws_over = false;  // what the image holds already, with one sample and no depth

  bool multisampled() const { return samples != vk::SampleCountFlagBits::e1; }
  bool keeps_depth() const { return kept_depth != vk::Format::eUndefined; }
  auto operator<=>(const TargetFormat&) const = default;
};

/// Whether opaque draws have a first subpass, in which their shaders encode sRGB themselves. It
/// saves lavapipe from decoding and encoding each sample. Blending, in the next, is still of light.
bool has_opaque_subpass(const Device& device, const TargetFormat& format);

/// The one render pass, for one format and size: its working images, and a framebuffer for each
/// pair of result images. Results end in attachment layout.
class RenderTarget {
 public:
  RenderTarget(const Device& device, Allocator& allocator, const TargetFormat& format,
               glm::ivec2 size);

  const TargetFormat& format() const { return format_; }
  glm::ivec2 size() const { return size_; }
  vk::RenderPass pass() const { return **pass_; }
  /// For a pipeline that is still being compiled when the target goes.
  std::shared_ptr<const vk::raii::RenderPass> shared_pass() const { return pass_; }

  /// How much of it, from the top left corner, the next passes draw. Their result images need be
  /// no larger. At first it is all.
  glm::ivec2 area() const { return area_; }
  void set_area(glm::ivec2 area) { area_ = glm::clamp(area, glm::ivec2(1), size_); }
  /// Call it, with the GPU idle, when a result image goes and the target stays.
  void forget_images() { framebuffers_.clear(); }

  /// Whether what fails the depth test costs as much as what passes, as on lavapipe with MSAA.
  bool shades_hidden_pixels() const;

  /// Begins the pass. `depth` is null unless the format keeps depth.
  void begin(const vk::raii::CommandBuffer& commands, vk::Image color, vk::Image depth,
             const glm::vec3& background);
  /// Call it once in each pass, before the first blended draw. It may forget whatever was bound.
  void begin_blending(const vk::raii::CommandBuffer& commands) const;

 private:
  struct Framebuffer {
    std::vector<vk::raii::ImageView> views;
    vk::raii::Framebuffer handle;
  };

  Framebuffer make_framebuffer(vk::Image color, vk::Image depth) const;
  void set_viewport(const vk::raii::CommandBuffer& commands) const;

  const Device& device_;
  TargetFormat format_;
  glm::ivec2 size_;
  glm::ivec2 area_;
  vk::Format depth_format_;
  std::shared_ptr<const vk::raii::RenderPass> pass_;
  std::optional<GpuImage> working_color_;
  std::optional<GpuImage> working_depth_;
  std::map<std::tuple<VkImage, VkImage, int, int>, Framebuffer> framebuffers_;
};

/// An image that a pass of this format and size can draw into.
GpuImage make_attachment(Allocator& allocator, const TargetFormat& target, glm::ivec2 size,
                         vk::Format format, vk::ImageUsageFlags usage);

}  // namespace vitrine::render::vulkan
