// A Vulkan layer that makes a sound GPU fail. Files in the folder $GPU_FAULTS are its switches:
//   lose_device     the next submission loses the device, and the file is removed
//   gpu_gone        every submission loses the device, and no new one can be made
//   refuse_memory   the next allocation fails, and the file is removed
//   memory_limit    holds the bytes that a device may have allocated at once
// It serves one device at a time.

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vk_layer.h>

#define NEXT(name) ((PFN_##name)next_of_device(the_device, #name))

static PFN_vkGetInstanceProcAddr next_of_instance;
static PFN_vkGetDeviceProcAddr next_of_device;
static VkInstance the_instance;
static VkDevice the_device;
static atomic_bool lost;

static pthread_mutex_t ledger_lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
  VkDeviceMemory memory;
  VkDeviceSize size;
} ledger[4096];  // as many allocations as Vulkan promises
static VkDeviceSize allocated;

static const char* path_of(const char* name) {
  static _Thread_local char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("GPU_FAULTS"), name);
  return path;
}

static bool is_on(const char* name) {
  return access(path_of(name), F_OK) == 0;
}

static bool take(const char* name) {
  return unlink(path_of(name)) == 0;
}

static VkDeviceSize memory_limit(void) {
  unsigned long long limit = -1;
  FILE* file = fopen(path_of("memory_limit"), "r");
  if (file) {
    if (fscanf(file, "%llu", &limit) != 1) {
      abort();
    }
    fclose(file);
  }
  return limit;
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
  if (take("refuse_memory") || allocated + info->allocationSize > memory_limit()) {
    return VK_ERROR_OUT_OF_DEVICE_MEMORY;
  }
  const VkResult result = NEXT(vkAllocateMemory)(device, info, host, memory);
  if (result == VK_SUCCESS) {
    enter_in_ledger(VK_NULL_HANDLE, *memory, info->allocationSize);
  }
  return result;
}

static void fault_vkFreeMemory(VkDevice device, VkDeviceMemory memory,
                               const VkAllocationCallbacks* host) {
  enter_in_ledger(memory, VK_NULL_HANDLE, 0);
  NEXT(vkFreeMemory)(device, memory, host);
}

static VkResult fault_vkQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo* work,
                                    VkFence fence) {
  if (!lost && (take("lose_device") || is_on("gpu_gone"))) {
    NEXT(vkQueueWaitIdle)(queue);  // nothing is in use on a lost device
    lost = true;
  }
  return lost ? VK_ERROR_DEVICE_LOST : NEXT(vkQueueSubmit)(queue, count, work, fence);
}

static VkResult fault_vkWaitForFences(VkDevice device, uint32_t count, const VkFence* fences,
                                      VkBool32 all, uint64_t timeout) {
  return lost ? VK_ERROR_DEVICE_LOST : NEXT(vkWaitForFences)(device, count, fences, all, timeout);
}

static VkResult fault_vkDeviceWaitIdle(VkDevice device) {
  const VkResult result = NEXT(vkDeviceWaitIdle)(device);
  return lost ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult fault_vkCreateInstance(const VkInstanceCreateInfo* info,
                                       const VkAllocationCallbacks* host, VkInstance* instance) {
  VkLayerInstanceCreateInfo* link = (VkLayerInstanceCreateInfo*)info->pNext;
  while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO ||
         link->function != VK_LAYER_LINK_INFO) {
    link = (VkLayerInstanceCreateInfo*)link->pNext;
  }
  next_of_instance = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
  link->u.pLayerInfo = link->u.pLayerInfo->pNext;
  const VkResult result =
      ((PFN_vkCreateInstance)next_of_instance(NULL, "vkCreateInstance"))(info, host, instance);
  the_instance = *instance;
  return result;
}

static VkResult fault_vkCreateDevice(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                                     const VkAllocationCallbacks* host, VkDevice* device) {
  if (is_on("gpu_gone")) {
    return VK_ERROR_DEVICE_LOST;
  }
  VkLayerDeviceCreateInfo* link = (VkLayerDeviceCreateInfo*)info->pNext;
  while (link->sType != VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO ||
         link->function != VK_LAYER_LINK_INFO) {
    link = (VkLayerDeviceCreateInfo*)link->pNext;
  }
  next_of_device = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
  link->u.pLayerInfo = link->u.pLayerInfo->pNext;
  const PFN_vkCreateDevice create =
      (PFN_vkCreateDevice)next_of_instance(the_instance, "vkCreateDevice");
  const VkResult result = create(gpu, info, host, device);
  the_device = *device;
  lost = false;
  return result;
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
  return next_of_device(device, name);
}

PFN_vkVoidFunction fault_vkGetInstanceProcAddr(VkInstance instance, const char* name) {
  OFFER(vkGetInstanceProcAddr)
  OFFER(vkGetDeviceProcAddr)
  OFFER(vkCreateInstance)
  OFFER(vkCreateDevice)
  return next_of_instance ? next_of_instance(instance, name) : NULL;
}
