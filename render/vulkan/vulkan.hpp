#pragma once

// Parts of Vulkan-Hpp that the backend does not use, and that are slow to compile.
#define VULKAN_HPP_NO_SMART_HANDLE
#define VULKAN_HPP_NO_SPACESHIP_OPERATOR
#define VULKAN_HPP_NO_CONSTRUCTORS
// It opens no loader of its own: see linked_loader().
#define VULKAN_HPP_ENABLE_DYNAMIC_LOADER_TOOL 0

#include <vulkan/vulkan_raii.hpp>
