#include "render/vulkan/render_target.hpp"

#include <utility>

#include "render/color.hpp"
#include "render/vulkan/barrier.hpp"
#include "render/vulkan/lavapipe.hpp"

namespace vitrine::render::vulkan {
namespace {

// Vulkan promises one of the two. Reversed depth gains its precision only with the first.
vk::Format best_depth_format(const Device& device) {
  const vk::FormatProperties offered = device.gpu.getFormatProperties(vk::Format::eD32Sfloat);
  return offered.optimalTilingFeatures & vk::FormatFeatureFlagBits::eDepthStencilAttachment
             ? vk::Format::eD32Sfloat
             : vk::Format::eX8D24UnormPack32;
}

// The format that stores the same bytes without encoding them; undefined for an unusual one.
vk::Format unencoded(vk::Format color) {
  if (color == vk::Format::eB8G8R8A8Srgb) {
    return vk::Format::eB8G8R8A8Unorm;
  }
  return color == vk::Format::eR8G8B8A8Srgb ? vk::Format::eR8G8B8A8Unorm : vk::Format::eUndefined;
}

// Attachments: the colour and depth drawn into, then with multisampling those they resolve to, and
// last the first one again as the opaque subpass sees it.
vk::raii::RenderPass make_pass(const Device& device, const TargetFormat& format,
                               vk::Format depth_format) {
  constexpr auto color_layout = vk::ImageLayout::eColorAttachmentOptimal;
  constexpr auto depth_layout = vk::ImageLayout::eDepthStencilAttachmentOptimal;
  std::vector<vk::AttachmentDescription2> attachments;
  const auto add = [&](vk::Format pixels, vk::ImageLayout layout, bool drawn_into, bool kept) {
    attachments.push_back(
        {.format = pixels,
         .samples = drawn_into ? format.samples : vk::SampleCountFlagBits::e1,
         .loadOp = drawn_into ? vk::AttachmentLoadOp::eClear : vk::AttachmentLoadOp::eDontCare,
         .storeOp = kept ? vk::AttachmentStoreOp::eStore : vk::AttachmentStoreOp::eDontCare,
         .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
         .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
         .finalLayout = layout});
    return vk::AttachmentReference2{
        .attachment = static_cast<std::uint32_t>(attachments.size() - 1), .layout = layout};
  };
  const bool resolves = format.multisampled();
  const auto color = add(format.color, color_layout, true, !resolves);
  vk::AttachmentReference2 depth{.attachment = VK_ATTACHMENT_UNUSED};
  if (format.draws_over) {
    attachments.back().setLoadOp(vk::AttachmentLoadOp::eLoad).setInitialLayout(color_layout);
  } else {
    depth = add(depth_format, depth_layout, true, !resolves && format.keeps_depth());
  }
  vk::SubpassDescription2 subpass{.viewMask = format.views == 2 ? 0b11U : 0U,
                                  .colorAttachmentCount = 1,
                                  .pColorAttachments = &color,
                                  .pDepthStencilAttachment = &depth};
  vk::AttachmentReference2 resolved_color;
  vk::AttachmentReference2 resolved_depth;
  const vk::SubpassDescriptionDepthStencilResolve depth_resolve{
      .depthResolveMode = vk::ResolveModeFlagBits::eSampleZero,
      .stencilResolveMode = vk::ResolveModeFlagBits::eSampleZero,
      .pDepthStencilResolveAttachment = &resolved_depth};
  if (resolves) {
    resolved_color = add(format.color, color_layout, false, true);
    subpass.pResolveAttachments = &resolved_color;
  }
  if (resolves && format.keeps_depth()) {
    resolved_depth = add(depth_format, depth_layout, false, true);
    subpass.pNext = &depth_resolve;
  }

  std::vector subpasses{subpass};
  vk::AttachmentReference2 opaque_color;
  if (has_opaque_subpass(device, format)) {
    constexpr auto may_alias = vk::AttachmentDescriptionFlagBits::eMayAlias;
    opaque_color = add(unencoded(format.color), color_layout, true, true);
    attachments.back().setFlags(may_alias).setInitialLayout(color_layout);
    attachments.front().setFlags(may_alias).setInitialLayout(color_layout);
    attachments.front().setLoadOp(vk::AttachmentLoadOp::eLoad);
    subpasses.insert(subpasses.begin(), {.viewMask = subpass.viewMask,
                                         .colorAttachmentCount = 1,
                                         .pColorAttachments = &opaque_color,
                                         .pDepthStencilAttachment = &depth});
  }

  // Frames in flight share the working images, so each pass waits for the one before.
  using Stage = vk::PipelineStageFlagBits;
  using Access = vk::AccessFlagBits;
  const auto stages =
      Stage::eColorAttachmentOutput | Stage::eEarlyFragmentTests | Stage::eLateFragmentTests;
  const auto writes = Access::eColorAttachmentWrite | Access::eDepthStencilAttachmentWrite;
  const auto uses = writes | Access::eColorAttachmentRead | Access::eDepthStencilAttachmentRead;
  std::vector<vk::SubpassDependency2> dependencies;
  const auto order = [&](std::uint32_t from, std::uint32_t to, vk::PipelineStageFlags earlier) {
    dependencies.push_back({.srcSubpass = from,
                            .dstSubpass = to,
                            .srcStageMask = earlier,
                            .dstStageMask = stages,
                            .srcAccessMask = writes,
                            .dstAccessMask = uses});
  };
  const auto last = static_cast<std::uint32_t>(subpasses.size() - 1);
  order(VK_SUBPASS_EXTERNAL, 0, stages | Stage::eTransfer);
  if (last > 0) {
    order(VK_SUBPASS_EXTERNAL, last, stages | Stage::eTransfer);
    order(0, last, stages);
  }
  order(last, VK_SUBPASS_EXTERNAL, stages);
  vk::RenderPassCreateInfo2 info;
  info.setAttachments(attachments).setSubpasses(subpasses).setDependencies(dependencies);
  if (subpass.viewMask != 0) {
    info.setCorrelatedViewMasks(subpass.viewMask);
  }
  return {device.logical, info};
}

vk::ImageCreateInfo attachment_info(const TargetFormat& target, glm::ivec2 size, vk::Format format,
                                    vk::ImageUsageFlags usage) {
  const glm::uvec2 extent{size};
  return {.imageType = vk::ImageType::e2D,
          .format = format,
          .extent = {extent.x, extent.y, 1},
          .mipLevels = 1,
          .arrayLayers = target.views,
          .samples = target.samples,
          .usage = usage};
}

}  // namespace

bool has_opaque_subpass(const Device& device, const TargetFormat& format) {
  return is_lavapipe(device) && format.multisampled() &&
         unencoded(format.color) != vk::Format::eUndefined;
}

GpuImage make_attachment(Allocator& allocator, const TargetFormat& target, glm::ivec2 size,
                         vk::Format format, vk::ImageUsageFlags usage) {
  return allocator.image(attachment_info(target, size, format, usage));
}

RenderTarget::RenderTarget(const Device& device, Allocator& allocator, const TargetFormat& format,
                           glm::ivec2 size)
    : device_(device),
      format_(format),
      size_(size),
      area_(size),
      depth_format_(format.keeps_depth() ? format.kept_depth : best_depth_format(device)),
      pass_(std::make_shared<vk::raii::RenderPass>(make_pass(device, format, depth_format_))) {
  const vk::PhysicalDeviceLimits& limits = device.properties.limits;
  if (std::cmp_greater(size.x, limits.maxFramebufferWidth) ||
      std::cmp_greater(size.y, limits.maxFramebufferHeight)) {
    throw GraphicsError("This GPU draws at most " + std::to_string(limits.maxFramebufferWidth) +
                        "x" + std::to_string(limits.maxFramebufferHeight) +
                        " pixels; choose a smaller --size.");
  }
  using enum vk::ImageUsageFlagBits;
  if (format.multisampled()) {
    vk::ImageCreateInfo info =
        attachment_info(format, size, format.color, eColorAttachment | eTransientAttachment);
    if (has_opaque_subpass(device, format)) {
      info.flags = vk::ImageCreateFlagBits::eMutableFormat;
    }
    working_color_.emplace(allocator.image(info));
  }
  if (!format.draws_over && (format.multisampled() || !format.keeps_depth())) {
    working_depth_.emplace(make_attachment(allocator, format, size, depth_format_,
                                           eDepthStencilAttachment | eTransientAttachment));
  }
}

RenderTarget::Framebuffer RenderTarget::make_framebuffer(vk::Image color, vk::Image depth) const {
  std::vector<vk::raii::ImageView> views;
  std::vector<vk::ImageView> handles;
  const auto add = [&](vk::Image image, vk::Format pixels) {
    using enum vk::ImageAspectFlagBits;
    const bool is_depth = pixels == depth_format_;
    views.emplace_back(device_.logical,
                       vk::ImageViewCreateInfo{.image = image,
                                               .viewType = vk::ImageViewType::e2DArray,
                                               .format = pixels,
                                               .subresourceRange = {is_depth ? eDepth : eColor, 0,
                                                                    1, 0, format_.views}});
    handles.push_back(*views.back());
  };
  add(working_color_ ? *working_color_->handle : color, format_.color);
  if (!format_.draws_over) {
    add(working_depth_ ? *working_depth_->handle : depth, depth_format_);
  }
  if (format_.multisampled()) {
    add(color, format_.color);
    if (format_.keeps_depth()) {
      add(depth, depth_format_);
    }
  }
  if (working_color_ && has_opaque_subpass(device_, format_)) {
    add(*working_color_->handle, unencoded(format_.color));
  }
  const glm::uvec2 extent{area_};
  vk::FramebufferCreateInfo info{
      .renderPass = pass(), .width = extent.x, .height = extent.y, .layers = 1};
  return {std::move(views), {device_.logical, info.setAttachments(handles)}};
}

bool RenderTarget::shades_hidden_pixels() const {
  return is_lavapipe(device_) && format_.multisampled();
}

void RenderTarget::begin(const vk::raii::CommandBuffer& commands, vk::Image color, vk::Image depth,
                         const glm::vec3& background) {
  const std::tuple<VkImage, VkImage, int, int> results{color, depth, area_.x, area_.y};
  auto framebuffer = framebuffers_.find(results);
  if (framebuffer == framebuffers_.end()) {
    framebuffer = framebuffers_.emplace(results, make_framebuffer(color, depth)).first;
  }
  const std::size_t attachments = framebuffer->second.views.size();
  std::array<vk::ClearValue, 5> clears{};
  clears[0].color.setFloat32({background.r, background.g, background.b, 1});
  clears[1].setDepthStencil({0, 0});
  if (working_color_ && has_opaque_subpass(device_, format_)) {
    // Neither of two attachments that alias may leave the other's layout undefined.
    ImageUse discarded = image_use::attachment;
    discarded.layout = vk::ImageLayout::eUndefined;
    change_use(commands, *working_color_->handle, discarded, image_use::attachment);
    clears.at(attachments - 1)
        .color.setFloat32({srgb_from_linear(background.r), srgb_from_linear(background.g),
                           srgb_from_linear(background.b), 1});
  }
  const glm::uvec2 extent{area_};
  vk::RenderPassBeginInfo info{.renderPass = pass(),
                               .framebuffer = *framebuffer->second.handle,
                               .renderArea = {.extent = {extent.x, extent.y}}};
  commands.beginRenderPass(info.setClearValues(clears), vk::SubpassContents::eInline);
  set_viewport(commands);
}

void RenderTarget::begin_blending(const vk::raii::CommandBuffer& commands) const {
  if (has_opaque_subpass(device_, format_)) {
    commands.nextSubpass(vk::SubpassContents::eInline);
    set_viewport(commands);
  }
}

void RenderTarget::set_viewport(const vk::raii::CommandBuffer& commands) const {
  const glm::vec2 size{area_};
  const glm::uvec2 extent{area_};
  commands.setViewport(0, vk::Viewport{.width = size.x, .height = size.y, .maxDepth = 1});
  commands.setScissor(0, vk::Rect2D{.extent = {extent.x, extent.y}});
}

}  // namespace vitrine::render::vulkan
