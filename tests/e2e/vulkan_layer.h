// What a Vulkan layer needs in order to pass calls on, and the files by which a test speaks to it.
#pragma once

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vk_layer.h>

// An instance shares its key with its GPUs, and a device with its queues.
#define KEY_OF(handle) (*(void**)(handle))
#define NEXT(handle, name) \
  ((PFN_##name)chain_of(KEY_OF(handle))->of_device(chain_of(KEY_OF(handle))->device, #name))
#define NEXT_OF_INSTANCE(handle, name) \
  ((PFN_##name)chain_of(KEY_OF(handle))->of_instance(chain_of(KEY_OF(handle))->instance, #name))

typedef struct {
  _Atomic(void*) key;
  VkInstance instance;
  PFN_vkGetInstanceProcAddr of_instance;
  VkDevice device;
  PFN_vkGetDeviceProcAddr of_device;
  VkPhysicalDevice gpu;
  atomic_bool lost;
} Chain;

static Chain chains[256];
static atomic_int chain_count;

// The latest, since a key may serve again.
static Chain* chain_of(void* key) {
  for (int i = chain_count - 1; i >= 0; --i) {
    if (chains[i].key == key) {
      return &chains[i];
    }
  }
  abort();
}

static Chain* new_chain(void) {
  const int index = chain_count++;
  if (index >= sizeof chains / sizeof chains[0]) {
    abort();
  }
  return &chains[index];
}

static VkResult create_instance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* host,
                                VkInstance* instance) {
  VkLayerInstanceCreateInfo* link = (VkLayerInstanceCreateInfo*)info->pNext;
  while (link->sType != VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO ||
         link->function != VK_LAYER_LINK_INFO) {
    link = (VkLayerInstanceCreateInfo*)link->pNext;
  }
  const PFN_vkGetInstanceProcAddr next = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
  link->u.pLayerInfo = link->u.pLayerInfo->pNext;
  const VkResult result =
      ((PFN_vkCreateInstance)next(NULL, "vkCreateInstance"))(info, host, instance);
  if (result == VK_SUCCESS) {
    Chain* chain = new_chain();
    chain->instance = *instance;
    chain->of_instance = next;
    chain->key = KEY_OF(*instance);
  }
  return result;
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                              const VkAllocationCallbacks* host, VkDevice* device) {
  VkLayerDeviceCreateInfo* link = (VkLayerDeviceCreateInfo*)info->pNext;
  while (link->sType != VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO ||
         link->function != VK_LAYER_LINK_INFO) {
    link = (VkLayerDeviceCreateInfo*)link->pNext;
  }
  const PFN_vkGetDeviceProcAddr next = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
  link->u.pLayerInfo = link->u.pLayerInfo->pNext;
  const VkResult result = NEXT_OF_INSTANCE(gpu, vkCreateDevice)(gpu, info, host, device);
  if (result == VK_SUCCESS) {
    Chain* chain = new_chain();
    chain->device = *device;
    chain->of_device = next;
    chain->gpu = gpu;
    chain->key = KEY_OF(*device);
  }
  return result;
}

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

// Null if the switch is off.
static const char* text_of(const char* name) {
  static _Thread_local char text[256];
  FILE* file = fopen(path_of(name), "r");
  if (!file) {
    return NULL;
  }
  text[fread(text, 1, sizeof text - 1, file)] = 0;
  fclose(file);
  return text;
}

static void note(const char* format, ...) {
  FILE* journal = fopen(path_of("journal"), "a");
  va_list values;
  va_start(values, format);
  vfprintf(journal, format, values);
  va_end(values);
  fputc('\n', journal);
  fclose(journal);
}
