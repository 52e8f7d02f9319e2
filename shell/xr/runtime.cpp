#include "shell/xr/runtime.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "shell/xr/instance.hpp"
#include "shell/xr/loader_thread.hpp"

namespace vitrine::shell::xr {
namespace {

void check_vulkan(VkResult result, std::string_view call) {
  if (result != VK_SUCCESS) {
    throw render::vulkan::GraphicsError(fmt::format(
        "Vulkan could not start for the headset ({} gave error {}); install or update your GPU's "
        "Vulkan driver.",
        call, static_cast<int>(result)));
  }
}

VkInstance create_vulkan_instance(const Instance& instance, VkInstanceCreateInfo wanted) {
  // No session can be made until this has been asked. Its greatest version is only the last that
  // the runtime was tested with.
  XrGraphicsRequirementsVulkan2KHR needs{XR_TYPE_GRAPHICS_REQUIREMENTS_VULKAN2_KHR};
  const char* call = "xrGetVulkanGraphicsRequirements2KHR";
  const auto get_needs = instance.function<PFN_xrGetVulkanGraphicsRequirements2KHR>(call);
  check(get_needs(instance.get(), instance.system(), &needs), call);
  VkApplicationInfo application = *wanted.pApplicationInfo;
  const std::uint32_t major = XR_VERSION_MAJOR(needs.minApiVersionSupported);
  const std::uint32_t minor = XR_VERSION_MINOR(needs.minApiVersionSupported);
  application.apiVersion =
      std::max(application.apiVersion, VK_MAKE_API_VERSION(0, major, minor, 0));
  wanted.pApplicationInfo = &application;

  const XrVulkanInstanceCreateInfoKHR info{.type = XR_TYPE_VULKAN_INSTANCE_CREATE_INFO_KHR,
                                           .systemId = instance.system(),
                                           .pfnGetInstanceProcAddr = vkGetInstanceProcAddr,
                                           .vulkanCreateInfo = &wanted};
  VkInstance made = VK_NULL_HANDLE;
  VkResult result = VK_SUCCESS;
  call = "xrCreateVulkanInstanceKHR";
  const auto create = instance.function<PFN_xrCreateVulkanInstanceKHR>(call);
  check(create(instance.get(), &info, &made, &result), call);
  check_vulkan(result, call);
  return made;
}

VkPhysicalDevice headset_gpu(const Instance& instance, VkInstance vulkan) {
  const XrVulkanGraphicsDeviceGetInfoKHR info{.type = XR_TYPE_VULKAN_GRAPHICS_DEVICE_GET_INFO_KHR,
                                              .systemId = instance.system(),
                                              .vulkanInstance = vulkan};
  VkPhysicalDevice gpu = VK_NULL_HANDLE;
  const char* call = "xrGetVulkanGraphicsDevice2KHR";
  const auto get_gpu = instance.function<PFN_xrGetVulkanGraphicsDevice2KHR>(call);
  check(get_gpu(instance.get(), &info, &gpu), call);
  return gpu;
}

VkDevice create_vulkan_device(const Instance& instance, VkPhysicalDevice gpu,
                              const VkDeviceCreateInfo& wanted) {
  const XrVulkanDeviceCreateInfoKHR info{.type = XR_TYPE_VULKAN_DEVICE_CREATE_INFO_KHR,
                                         .systemId = instance.system(),
                                         .pfnGetInstanceProcAddr = vkGetInstanceProcAddr,
                                         .vulkanPhysicalDevice = gpu,
                                         .vulkanCreateInfo = &wanted};
  VkDevice made = VK_NULL_HANDLE;
  VkResult result = VK_SUCCESS;
  const char* call = "xrCreateVulkanDeviceKHR";
  const auto create = instance.function<PFN_xrCreateVulkanDeviceKHR>(call);
  check(create(instance.get(), &info, &made, &result), call);
  check_vulkan(result, call);
  return made;
}

}  // namespace

Runtime::Runtime() : instance_(std::make_unique<const Instance>()) {}

Runtime::Runtime(std::shared_ptr<const Instance> instance) : instance_(std::move(instance)) {}

std::unique_ptr<Runtime> Runtime::connect() {
  const auto destroy = [](const Instance* instance) {
    run_on_loader_thread([instance] { delete instance; });
  };
  return std::make_unique<Runtime>(std::shared_ptr<const Instance>(new Instance, destroy));
}

Runtime::~Runtime() = default;

render::vulkan::DeviceSource Runtime::device_source(render::vulkan::DeviceSource window) const {
  window.create_instance = [this](const VkInstanceCreateInfo& info) {
    return create_vulkan_instance(*instance_, info);
  };
  window.choose_gpu = [this](VkInstance vulkan) { return headset_gpu(*instance_, vulkan); };
  window.create_device = [this](VkPhysicalDevice gpu, const VkDeviceCreateInfo& info) {
    return create_vulkan_device(*instance_, gpu, info);
  };
  return window;
}

}  // namespace vitrine::shell::xr
