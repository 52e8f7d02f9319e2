#include "render/vulkan/backend.hpp"

#include "render/resolution.hpp"
#include "render/vulkan/barrier.hpp"
#include "render/vulkan/failure.hpp"

namespace vitrine::render::vulkan {
namespace {

using namespace std::chrono_literals;

constexpr auto patience_with_window = 100ms;  // a hidden window may never give an image
// This takes up to 4 ms in fresh memory.
constexpr std::size_t upload_bytes_in_a_frame = std::size_t{3} << 20U;
// Most pipelines are in a cache and come at once. To wait for those keeps pieces from blinking.
constexpr auto window_waits_for_pipelines = 5ms;
constexpr auto headset_waits_for_pipelines = 1ms;
// A software rasteriser's next frame would only take the processor from the compiler.
constexpr auto software_headset_waits_for_pipelines = 30ms;

DeviceSource for_drawing(DeviceSource source) {
  if (source.create_device) {
    source.create_surface = nullptr;  // the window is the mirror's
  }
  return source;
}

}  // namespace

Renderer::Backend::Backend(const DeviceSource& source)
    : window{.instance_extensions = source.instance_extensions,
             .create_surface = source.create_surface,
             .gpu = source.gpu},
      device(for_drawing(source)) {
  if (*device.surface) {
    swapchain.emplace(device);
  } else if (window.create_surface) {
    open_mirror();
  }
  set_quality(1);
}

Renderer::Backend::~Backend() {
  vkDeviceWaitIdle(*device.logical);
}

bool Renderer::Backend::is_software() const {
  return device.properties.deviceType == vk::PhysicalDeviceType::eCpu;
}

void Renderer::Backend::set_quality(int level) {
  quality = level;
  device.logical.waitIdle();
  // A software rasteriser pays for anisotropy many times over, and a GPU hardly at all.
  const std::array<int, best_quality + 1> anisotropy{1, is_software() ? 1 : 8, 16};
  assets.set_filtering({.between_levels = level > 0, .anisotropy = anisotropy.at(level)});
  scene.set_omitted_features(level > 0 ? 0 : feature::has_sheen | feature::has_self_shadow);
}

RenderTarget& Renderer::Backend::fit(std::optional<RenderTarget>& target, TargetFormat format,
                                     glm::ivec2 size) {
  format.samples = quality > 0 ? vk::SampleCountFlagBits::e4 : vk::SampleCountFlagBits::e1;
  if (!target || target->format() != format || target->size() != size) {
    device.logical.waitIdle();
    target.emplace(device, allocator, format, size);
  }
  return *target;
}

Destination Renderer::Backend::offscreen(std::size_t views, glm::ivec2 size) {
  const TargetFormat format{.views = static_cast<std::uint32_t>(views)};
  const bool resized = !offscreen_target || offscreen_target->size() != size ||
                       offscreen_target->format().views != format.views;
  RenderTarget& target = fit(offscreen_target, format, size);
  if (resized || !offscreen_image) {
    using enum vk::ImageUsageFlagBits;
    offscreen_image.reset();
    offscreen_image.emplace(
        make_attachment(allocator, format, size, format.color, eColorAttachment | eTransferSrc));
  }
  return {target, *offscreen_image->handle, {}};
}

Destination Renderer::Backend::in_window(RenderTarget& target, vk::Image image, float scale) {
  Destination destination{.target = target,
                          .color = image,
                          .allowed_upload_bytes = upload_bytes_in_a_frame,
                          .wait_for_pipelines = window_waits_for_pipelines};
  target.set_area(scaled_size(target.size(), scale));
  if (target.area() == target.size()) {
    return destination;
  }
  // In a larger image, filtering would draw what lies beyond the picture into its edges.
  if (!small_picture || small_picture->size != target.area()) {
    using enum vk::ImageUsageFlagBits;
    const vk::Format color = target.format().color;
    device.logical.waitIdle();
    target.forget_images();
    small_picture.reset();
    small_picture.emplace(SmallPicture{
        target.area(),
        make_attachment(allocator, {}, target.area(), color, eColorAttachment | eTransferSrc),
        {device, allocator, {.color = color, .draws_over = true}, target.size()}});
  }
  destination.color = *small_picture->image.handle;
  destination.enlargement.emplace(Enlargement{small_picture->overlay_target, image});
  return destination;
}

Destination Renderer::Backend::in_headset_frame(Destination destination) const {
  destination.allowed_upload_bytes = upload_bytes_in_a_frame;
  destination.wait_for_pipelines =
      is_software() ? software_headset_waits_for_pipelines : headset_waits_for_pipelines;
  return destination;
}

void Renderer::Backend::record_timed(const DrawList& list, std::span<const View> views,
                                     const Destination& destination, Frame& frame) {
  const double gpu_ms = timer.start(frame.commands, destination.target.area());
  latest = scene.record(list, views, destination, frame);
  latest.gpu_ms = gpu_ms;
  timer.stop(frame.commands);
}

void Renderer::Backend::open_mirror() {
  try {
    explaining_failure([&] { mirror.emplace(window, allocator); });
  } catch (const GraphicsError& error) {
    device.warnings.push_back(std::string("The headset has no mirror. ") + error.what());
  }
}

void Renderer::Backend::advance_mirror() {
  try {
    if (mirror) {
      mirror->advance();
    }
  } catch (const GraphicsError& error) {
    mirror.reset();
    device.warnings.push_back(std::string("The headset's mirror has stopped. ") + error.what());
  }
}

bool Renderer::Backend::draw_through_mirror(const DrawList& list, const View& view,
                                            glm::ivec2 size) {
  advance_mirror();
  if (!mirror || !mirror->wants_picture() || size.x <= 0 || size.y <= 0) {
    return false;
  }
  const Destination destination = in_headset_frame(offscreen(1, size));
  Frame& frame = frames.begin();
  latest = scene.record(list, {&view, 1}, destination, frame);
  mirror->copy(frame, {destination.color, size}, size, size);
  frames.submit(frame);
  frames.finish(frame);
  advance_mirror();
  return true;
}

bool Renderer::Backend::draw_window(const DrawList& list, const View& view, glm::ivec2 size,
                                    float scale) {
  if (!swapchain) {
    return draw_through_mirror(list, view, size);
  }
  Frame& frame = frames.begin();
  const Swapchain::State state = swapchain->update(size, vsync);
  if (state == Swapchain::State::not_ready) {
    return false;
  }
  if (state == Swapchain::State::remade) {
    window_target.reset();
    small_picture.reset();
  }
  RenderTarget& target = fit(window_target, {swapchain->format()}, swapchain->size());
  const auto index = swapchain->acquire(*frame.image_acquired, patience_with_window);
  if (!index) {
    return false;
  }
  const Destination destination = in_window(target, swapchain->image(*index), scale);
  record_timed(list, {&view, 1}, destination, frame);
  change_use(frame.commands, swapchain->image(*index), image_use::attachment, image_use::presented);
  frames.submit(frame, swapchain->drawn(*index),
                destination.enlargement ? image_use::attachment.stage | image_use::copy_target.stage
                                        : image_use::attachment.stage);
  const bool shown = swapchain->try_present(*index);
  frames.await_next();  // here, and not after the next frame has read the mouse
  return shown;
}

void Renderer::Backend::draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                                    const StereoTarget& images,
                                    std::optional<glm::ivec2> mirror_size) {
  if (mirror_size && swapchain) {
    device.logical.waitIdle();
    window_target.reset();
    small_picture.reset();
    swapchain.reset();
    device.surface = nullptr;  // a window takes one surface at a time
    open_mirror();
  }
  const vk::Image color{images.color};
  const vk::Image depth{images.depth};
  const TargetFormat format{
      .color = static_cast<vk::Format>(images.color_format),
      .kept_depth = depth ? static_cast<vk::Format>(images.depth_format) : vk::Format::eUndefined,
      .views = 2};
  const Destination destination =
      in_headset_frame({.target = fit(stereo_target, format, images.size),
                        .color = color,
                        .depth = depth,
                        .hidden_areas = images.hidden_areas});
  destination.target.set_area(images.area.value_or(images.size));
  Frame& frame = frames.begin();
  advance_mirror();
  record_timed(list, eyes, destination, frame);
  if (mirror_size && mirror && mirror->wants_picture()) {
    mirror->copy(frame, {color, images.size}, destination.target.area(), *mirror_size);
  }
  frames.submit(frame);
}

FrameStats Renderer::Backend::draw_offscreen(const DrawList& list, std::span<const View> views,
                                             glm::ivec2 size, vk::Buffer readback) {
  const Destination destination = offscreen(views.size(), size);
  Frame& frame = frames.begin();
  latest = scene.record(list, views, destination, frame);
  if (readback) {
    copy_to_host(frame.commands, {destination.color, size}, readback);
  }
  frames.submit(frame);
  frames.finish(frame);
  return latest;
}

}  // namespace vitrine::render::vulkan
