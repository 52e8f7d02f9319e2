#include "render/vulkan/renderer.hpp"

#include <cstring>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/vulkan/backend.hpp"
#include "render/vulkan/failure.hpp"

namespace vitrine::render::vulkan {

Renderer::Renderer(const DeviceSource& source)
    : backend_(explaining_failure([&] { return std::make_unique<Backend>(source); })) {}

Renderer::~Renderer() = default;

DeviceHandles Renderer::handles() const {
  const Device& device = backend_->device;
  return {*device.instance, *device.gpu, *device.logical, device.queue_family};
}

std::string Renderer::gpu_name() const {
  return backend_->device.properties.deviceName.data();
}

std::string Renderer::driver_identity() const {
  const vk::PhysicalDeviceProperties& gpu = backend_->device.properties;
  return fmt::format("{:x} {:x} {:x} {:02x}", gpu.vendorID, gpu.deviceID, gpu.driverVersion,
                     fmt::join(gpu.pipelineCacheUUID.begin(), gpu.pipelineCacheUUID.end(), ""));
}

bool Renderer::samples_blocks() const {
  return backend_->device.features.textureCompressionBC == VK_TRUE;
}

std::vector<std::string> Renderer::take_warnings() {
  return std::exchange(backend_->device.warnings, {});
}

void Renderer::set_quality(int quality) {
  if (quality != backend_->quality) {
    explaining_failure([&] { backend_->set_quality(quality); });
  }
}

void Renderer::set_allowed_error(float pixels) {
  backend_->scene.set_allowed_error(pixels);
}

void Renderer::set_vsync(bool vsync) {
  backend_->vsync = vsync;
}

bool Renderer::draw_window(const DrawList& list, const View& view, glm::ivec2 size, float scale) {
  return explaining_failure([&] { return backend_->draw_window(list, view, size, scale); });
}

void Renderer::draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                           const StereoTarget& target, std::optional<glm::ivec2> mirror_size) {
  explaining_failure([&] { backend_->draw_stereo(list, eyes, target, mirror_size); });
}

FrameStats Renderer::draw_offscreen(const DrawList& list, const View& view, glm::ivec2 size) {
  return explaining_failure([&] { return backend_->draw_offscreen(list, {&view, 1}, size, {}); });
}

FrameStats Renderer::draw_offscreen_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                                           glm::ivec2 size) {
  return explaining_failure([&] { return backend_->draw_offscreen(list, eyes, size, {}); });
}

const FrameStats& Renderer::latest() const {
  return backend_->latest;
}

bool Renderer::made_do() const {
  return backend_->assets.left_some() || backend_->latest.left_out > 0;
}

Image Renderer::capture(const DrawList& list, const View& view, glm::ivec2 size) {
  Image image{size.x, size.y, PixelFormat::srgb8, std::vector<std::uint8_t>(4UL * size.x * size.y)};
  explaining_failure([&] {
    const Buffer readback = backend_->allocator.buffer(
        image.pixels.size(), vk::BufferUsageFlagBits::eTransferDst, MemoryUse::readback);
    backend_->draw_offscreen(list, {&view, 1}, size, *readback.handle);
    std::memcpy(image.pixels.data(), readback.allocation.mapped(), image.pixels.size());
  });
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    image.pixels[alpha] = 255;
  }
  return image;
}

void Renderer::release_targets() {
  // Unchecked, because it runs in destructors, perhaps after the device was lost.
  vkDeviceWaitIdle(*backend_->device.logical);
  backend_->stereo_target.reset();
}

std::vector<std::uint8_t> Renderer::compiled_pipelines() const {
  return explaining_failure([&] { return backend_->scene.pipelines().compiled(); });
}

void Renderer::recall_pipelines(std::span<const std::uint8_t> compiled) {
  explaining_failure([&] { backend_->scene.pipelines().recall(compiled); });
}

MemoryStats Renderer::memory() {
  return backend_->assets.stats();
}

}  // namespace vitrine::render::vulkan
