// Linked into sanitized programs, to excuse the calls in which other people's libraries leak.
// A suppression cannot name those calls: the libraries are stripped and keep no frame pointers, so
// a leak's stack ends at a nameless frame inside one.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

// Weak, because ThreadSanitizer has neither.
void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));

#define RETURN_EXCUSED(call)              \
  if (!__lsan_disable) {                  \
    return call;                          \
  }                                       \
  __lsan_disable();                       \
  const __typeof__(call) result = (call); \
  __lsan_enable();                        \
  return result
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

// Once a Vulkan driver is unloaded, all that its globals held would look leaked.
int dlclose(void* library) {
  (void)library;
  return 0;
}

// D-Bus loses a buffer of its connection.
int SDL_InitSubSystem(uint32_t parts) {
  RETURN_EXCUSED(REAL(SDL_InitSubSystem)(parts));
}

// The title that Xlib converts is never freed.
void* SDL_CreateWindow(const char* title, int x, int y, int width, int height, uint32_t flags) {
  RETURN_EXCUSED(REAL(SDL_CreateWindow)(title, x, y, width, height, flags));
}

int SDL_ShowSimpleMessageBox(uint32_t flags, const char* title, const char* text, void* parent) {
  RETURN_EXCUSED(REAL(SDL_ShowSimpleMessageBox)(flags, title, text, parent));
}

// The loader and Monado each lose a little for every instance.
int xrCreateInstance(const void* info, void* instance) {
  RETURN_EXCUSED(REAL(xrCreateInstance)(info, instance));
}

// Monado loses a few kilobytes in xrCreateVulkanInstanceKHR, which has to be looked up.
typedef int CreateVulkanInstance(void* instance, const void* info, void* made, void* outcome);
static CreateVulkanInstance* runtimes_own;

static int create_vulkan_instance(void* instance, const void* info, void* made, void* outcome) {
  RETURN_EXCUSED(runtimes_own(instance, info, made, outcome));
}

int xrGetInstanceProcAddr(void* instance, const char* name, void** function) {
  const int result = REAL(xrGetInstanceProcAddr)(instance, name, function);
  if (result == 0 && strcmp(name, "xrCreateVulkanInstanceKHR") == 0) {
    runtimes_own = *function;
    *function = create_vulkan_instance;
  }
  return result;
}
