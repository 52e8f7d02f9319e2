// A Vulkan layer that makes a sound GPU fail, or act as real drivers do. It notes some calls in
// $GPU_FAULTS/journal, and the other files in that folder are its switches:
//   lose_device      the next submission loses the device, and the file is removed
//   refuse_memory    the next allocation fails, and the file is removed
//   memory_limit     holds the bytes that may be allocated at once
//   pad_buffers      each buffer asks for a megabyte more than its size
//   no_blocks        the GPU samples no block-compressed textures
//   new_driver       the pipeline cache's UUID is another
//   out_of_date      the next picture is not presented, and the file is removed
//   refuse_one_swapchain   the next cannot be made, and the file is removed
//   suboptimal       every swapchain is called so
//   hold_pipelines, hold_acquire, hold_present   those calls block
// These strike the GPUs whose names hold the file's text, or all if it is 0 or empty:
//   gpu_gone         every submission loses the device, and no new one can be made
//   refuse_device, refuse_swapchain   none can be made

#include <pthread.h>

#include "vulkan_layer.h"

static pthread_mutex_t ledger_lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
  VkDeviceMemory memory;
  VkDeviceSize size;
} ledger[4096];  // as many allocations as Vulkan promises
static _Atomic VkDeviceSize allocated;

static const char* name_of(VkPhysicalDevice gpu) {
  static _Thread_local VkPhysicalDeviceProperties properties;
  NEXT_OF_INSTANCE(gpu, vkGetPhysicalDeviceProperties)(gpu, &properties);
  return properties.deviceName;
}

static bool strikes(const char* fault, VkPhysicalDevice gpu) {
  const char* text = text_of(fault);
  return text && (strcmp(text, "0") == 0 || strstr(name_of(gpu), text));
}

static void hold(const char* fault) {
  if (is_on(fault)) {
    note("%s", fault);
  }
  while (is_on(fault)) {
    usleep(5000);
  }
}

static void enter_in_ledger(VkDeviceMemory old, VkDeviceMemory memory, VkDeviceSize size) {
  pthread_mutex_lock(&ledger_lock);
  for (size_t i = 0; i < sizeof ledger / sizeof ledger[0]; ++i) {
    if (ledger[i].memory == old) {
      allocated += size - ledger[i].size;
      ledger[i].memory = memory;
      ledger[i].size = size;
      break;
    }
  }
  pthread_mutex_unlock(&ledger_lock);
}

static VkResult fault_vkAllocateMemory(VkDevice device, const VkMemoryAllocateInfo* info,
                                       const VkAllocationCallbacks* host, VkDeviceMemory* memory) {
  const char* limit = text_of("memory_limit");
  if (take("refuse_memory") || (limit && allocated + info->allocationSize > atoll(limit))) {
    return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  }
  const VkResult result = NEXT(device, vkAllocateMemory)(device, info, host, memory);
  if (result == VK_SUCCESS) {
    enter_in_ledger(VK_NULL_HANDLE, *memory, info->allocationSize);
  }
  return result;
}

static void fault_vkFreeMemory(VkDevice device, VkDeviceMemory memory,
                               const VkAllocationCallbacks* host) {
  enter_in_ledger(memory, VK_NULL_HANDLE, 0);
  NEXT(device, vkFreeMemory)(device, memory, host);
}

static void fault_vkGetBufferMemoryRequirements(VkDevice device, VkBuffer buffer,
                                                VkMemoryRequirements* needs) {
  NEXT(device, vkGetBufferMemoryRequirements)(device, buffer, needs);
  needs->size += is_on("pad_buffers") ? 1 << 20 : 0;
}

static VkResult fault_vkQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo* work,
                                    VkFence fence) {
  Chain* chain = chain_of(KEY_OF(queue));
  if (!chain->lost && (take("lose_device") || strikes("gpu_gone", chain->gpu))) {
    NEXT(queue, vkQueueWaitIdle)(queue);  // nothing is in use on a lost device
    chain->lost = true;
  }
  return chain->lost ? VK_ERROR_DEVICE_LOST : NEXT(queue, vkQueueSubmit)(queue, count, work, fence);
}

static VkResult fault_vkWaitForFences(VkDevice device, uint32_t count, const VkFence* fences,
                                      VkBool32 all, uint64_t timeout) {
  return chain_of(KEY_OF(device))->lost
             ? VK_ERROR_DEVICE_LOST
             : NEXT(device, vkWaitForFences)(device, count, fences, all, timeout);
}

static VkResult fault_vkDeviceWaitIdle(VkDevice device) {
  const VkResult result = NEXT(device, vkDeviceWaitIdle)(device);
  return chain_of(KEY_OF(device))->lost ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult fault_vkCreateGraphicsPipelines(VkDevice device, VkPipelineCache cache,
                                                uint32_t count,
                                                const VkGraphicsPipelineCreateInfo* info,
                                                const VkAllocationCallbacks* host,
                                                VkPipeline* pipelines) {
  hold("hold_pipelines");
  return NEXT(device, vkCreateGraphicsPipelines)(device, cache, count, info, host, pipelines);
}

static VkResult fault_vkCreatePipelineCache(VkDevice device, const VkPipelineCacheCreateInfo* info,
                                            const VkAllocationCallbacks* host,
                                            VkPipelineCache* cache) {
  if (info->initialDataSize > 0) {
    note("recalled");
  }
  return NEXT(device, vkCreatePipelineCache)(device, info, host, cache);
}

static VkResult fault_vkCreateSwapchainKHR(VkDevice device, const VkSwapchainCreateInfoKHR* info,
                                           const VkAllocationCallbacks* host,
                                           VkSwapchainKHR* swapchain) {
  const VkPhysicalDevice gpu = chain_of(KEY_OF(device))->gpu;
  if (take("refuse_one_swapchain") || strikes("refuse_swapchain", gpu)) {
    return VK_ERROR_INITIALIZATION_FAILED;
  }
  VkSurfaceCapabilitiesKHR limits;
  NEXT_OF_INSTANCE(gpu, vkGetPhysicalDeviceSurfaceCapabilitiesKHR)(gpu, info->surface, &limits);
  note("swapchain with %u spare", info->minImageCount - limits.minImageCount);
  return NEXT(device, vkCreateSwapchainKHR)(device, info, host, swapchain);
}

static VkResult fault_vkAcquireNextImageKHR(VkDevice device, VkSwapchainKHR swapchain,
                                            uint64_t timeout, VkSemaphore semaphore, VkFence fence,
                                            uint32_t* index) {
  hold("hold_acquire");
  return NEXT(device, vkAcquireNextImageKHR)(device, swapchain, timeout, semaphore, fence, index);
}

static VkResult fault_vkQueuePresentKHR(VkQueue queue, const VkPresentInfoKHR* info) {
  hold("hold_present");
  if (take("out_of_date")) {
    // Such a present still waits for its semaphore.
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkSubmitInfo wait = {VK_STRUCTURE_TYPE_SUBMIT_INFO, NULL, 1, info->pWaitSemaphores,
                               &stage};
    NEXT(queue, vkQueueSubmit)(queue, 1, &wait, VK_NULL_HANDLE);
    return VK_ERROR_OUT_OF_DATE_KHR;
  }
  const VkResult result = NEXT(queue, vkQueuePresentKHR)(queue, info);
  note("presented");
  return result == VK_SUCCESS && is_on("suboptimal") ? VK_SUBOPTIMAL_KHR : result;
}

static void fault_vkGetPhysicalDeviceProperties(VkPhysicalDevice gpu,
                                                VkPhysicalDeviceProperties* properties) {
  NEXT_OF_INSTANCE(gpu, vkGetPhysicalDeviceProperties)(gpu, properties);
  properties->pipelineCacheUUID[0] ^= is_on("new_driver");
}

static void fault_vkGetPhysicalDeviceFeatures(VkPhysicalDevice gpu,
                                              VkPhysicalDeviceFeatures* features) {
  NEXT_OF_INSTANCE(gpu, vkGetPhysicalDeviceFeatures)(gpu, features);
  features->textureCompressionBC &= !is_on("no_blocks");
}

static VkResult fault_vkCreateInstance(const VkInstanceCreateInfo* info,
                                       const VkAllocationCallbacks* host, VkInstance* instance) {
  return create_instance(info, host, instance);
}

static VkResult fault_vkCreateDevice(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                                     const VkAllocationCallbacks* host, VkDevice* device) {
  if (strikes("gpu_gone", gpu)) {
    return VK_ERROR_DEVICE_LOST;
  }
  if (strikes("refuse_device", gpu)) {
    return VK_ERROR_INITIALIZATION_FAILED;
  }
  note("device on %s", name_of(gpu));
  return create_device(gpu, info, host, device);
}

#define OFFER(call)                          \
  if (strcmp(name, #call) == 0) {            \
    return (PFN_vkVoidFunction)fault_##call; \
  }

PFN_vkVoidFunction fault_vkGetDeviceProcAddr(VkDevice device, const char* name) {
  OFFER(vkGetDeviceProcAddr)
  OFFER(vkAllocateMemory)
  OFFER(vkFreeMemory)
  OFFER(vkQueueSubmit)
  OFFER(vkWaitForFences)
  OFFER(vkDeviceWaitIdle)
  OFFER(vkGetBufferMemoryRequirements)
  OFFER(vkCreateGraphicsPipelines)
  OFFER(vkCreatePipelineCache)
  OFFER(vkCreateSwapchainKHR)
  OFFER(vkAcquireNextImageKHR)
  OFFER(vkQueuePresentKHR)
  return chain_of(KEY_OF(device))->of_device(device, name);
}

PFN_vkVoidFunction fault_vkGetInstanceProcAddr(VkInstance instance, const char* name) {
  OFFER(vkGetInstanceProcAddr)
  OFFER(vkGetDeviceProcAddr)
  OFFER(vkCreateInstance)
  OFFER(vkCreateDevice)
  OFFER(vkGetPhysicalDeviceFeatures)
  OFFER(vkGetPhysicalDeviceProperties)
  return instance ? chain_of(KEY_OF(instance))->of_instance(instance, name) : NULL;
}
