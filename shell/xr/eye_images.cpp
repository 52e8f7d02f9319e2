#include "shell/xr/eye_images.hpp"

#include <algorithm>

#include "render/resolution.hpp"
#include "shell/process/terminal.hpp"
#include "shell/xr/headset_error.hpp"

namespace vitrine::shell::xr {
namespace {

// The layers of one image share a size, so the larger eye decides.
XrExtent2Di recommended_size(const Instance& instance) {
  XrExtent2Di size{1, 1};
  for (const XrViewConfigurationView& view : eye_configurations(instance)) {
    size.width = std::max(size.width, static_cast<int>(view.recommendedImageRectWidth));
    size.height = std::max(size.height, static_cast<int>(view.recommendedImageRectHeight));
  }
  return size;
}

// Of those `wanted`, the one that the runtime likes best.
std::optional<VkFormat> offered_format(XrSession session, std::initializer_list<VkFormat> wanted) {
  const std::vector<std::int64_t> offered = swapchain_formats(session);
  const auto found =
      std::find_first_of(offered.begin(), offered.end(), wanted.begin(), wanted.end());
  return found != offered.end() ? std::optional(static_cast<VkFormat>(*found)) : std::nullopt;
}

// The runtime would take any other format to hold linear values.
VkFormat srgb_format(XrSession session) {
  const auto format = offered_format(session, {VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_B8G8R8A8_SRGB});
  if (!format) {
    throw HeadsetError(
        "The OpenXR runtime offers no sRGB images; update it, or make another runtime the active "
        "one.");
  }
  return *format;
}

// Null if there is none, or none that makes sense: drawing it all is merely slower.
std::shared_ptr<const render::Mesh> hidden_area(PFN_xrGetVisibilityMaskKHR ask, XrSession session,
                                                std::uint32_t eye) {
  XrVisibilityMaskKHR mask{XR_TYPE_VISIBILITY_MASK_KHR};
  const auto answered = [&] {
    return XR_SUCCEEDED(
        ask(session, two_eyes, eye, XR_VISIBILITY_MASK_TYPE_HIDDEN_TRIANGLE_MESH_KHR, &mask));
  };
  if (!answered() || mask.indexCountOutput == 0 || mask.indexCountOutput % 3 != 0) {
    return nullptr;
  }
  std::vector<XrVector2f> corners(mask.vertexCapacityInput = mask.vertexCountOutput);
  render::Mesh mesh;
  mesh.indices.resize(mask.indexCapacityInput = mask.indexCountOutput);
  mask.vertices = corners.data();
  mask.indices = mesh.indices.data();
  if (!answered() || std::ranges::max(mesh.indices) >= corners.size()) {
    return nullptr;
  }
  for (const XrVector2f& corner : corners) {
    mesh.positions.emplace_back(corner.x, corner.y, 0);
  }
  return render::share(std::move(mesh));
}

void tell_of_refused_depth() {
  tell("warning: the OpenXR runtime refused our depth images, so it reprojects without them");
}

}  // namespace

EyeImages::EyeImages(const Instance& instance, XrSession session)
    : instance_(instance),
      session_(session),
      size_(recommended_size(instance)),
      area_(size_),
      color_(session, size_, srgb_format(session),
             XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_TRANSFER_SRC_BIT) {
  // Depth is resolved in its own format, and reversed depth is only precise as floats.
  const auto depth_format = offered_format(session, {VK_FORMAT_D32_SFLOAT});
  if (instance.takes_depth() && depth_format) {
    try {
      depth_.emplace(session, size_, *depth_format,
                     XR_SWAPCHAIN_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
      submits_depth_ = true;
    } catch (const HeadsetError&) {
      tell_of_refused_depth();
    }
  }
}

void EyeImages::read_hidden_areas() {
  if (instance_.tells_hidden_areas()) {
    const auto ask = instance_.function<PFN_xrGetVisibilityMaskKHR>("xrGetVisibilityMaskKHR");
    hidden_areas_ = {hidden_area(ask, session_, 0), hidden_area(ask, session_, 1)};
  }
}

std::optional<render::vulkan::StereoTarget> EyeImages::acquire(float scale) {
  const glm::ivec2 area = render::scaled_size(size(), scale);
  area_ = {area.x, area.y};
  render::vulkan::StereoTarget target{.size = {size_.width, size_.height},
                                      .color = color_.acquire(),
                                      .color_format = color_.format(),
                                      .hidden_areas = hidden_areas_,
                                      .area = area};
  Swapchain* const depth = depth_in_use();
  if (depth != nullptr) {
    target.depth = depth->acquire();
    target.depth_format = depth->format();
  }
  if (target.color == VK_NULL_HANDLE || (depth != nullptr && target.depth == VK_NULL_HANDLE)) {
    return std::nullopt;
  }
  return target;
}

void EyeImages::submit(Session& session, XrSpace space, const std::array<XrView, 2>& eyes,
                       const std::array<render::View, 2>& drawn) {
  color_.release();
  Swapchain* const depth = depth_in_use();
  if (depth != nullptr) {
    depth->release();
  }

  std::array<XrCompositionLayerProjectionView, 2> views{};
  std::array<XrCompositionLayerDepthInfoKHR, 2> depths{};
  for (std::uint32_t eye = 0; eye < views.size(); ++eye) {
    views[eye] = {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
                  .pose = eyes[eye].pose,
                  .fov = eyes[eye].fov,
                  .subImage = color_.layer(eye)};
    views[eye].subImage.imageRect.extent = area_;
    if (depth != nullptr) {
      // nearZ is the distance at minDepth, and our depth is reversed.
      depths[eye] = {.type = XR_TYPE_COMPOSITION_LAYER_DEPTH_INFO_KHR,
                     .subImage = depth->layer(eye),
                     .minDepth = 0,
                     .maxDepth = 1,
                     .nearZ = drawn[eye].far_plane,
                     .farZ = drawn[eye].near_plane};
      depths[eye].subImage.imageRect.extent = area_;
      views[eye].next = &depths[eye];
    }
  }
  const XrCompositionLayerProjection layer{.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION,
                                           .space = space,
                                           .viewCount = 2,
                                           .views = views.data()};
  if (depth != nullptr && XR_FAILED(session.try_end_frame(&layer))) {
    views[0].next = views[1].next = nullptr;
    if (XR_SUCCEEDED(session.try_end_frame(&layer))) {
      submits_depth_ = false;
      tell_of_refused_depth();
    }
  }
  session.end_frame(&layer);
}

}  // namespace vitrine::shell::xr
