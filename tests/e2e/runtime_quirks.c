// Preloaded in front of the OpenXR loader, this makes Monado do what other runtimes do at times.
// A quirk holds while a file of its name exists in the folder $RUNTIME_QUIRKS.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <math.h>
#include <openxr/openxr.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(function) ((PFN_##function)dlsym(RTLD_NEXT, #function))

static const char* file_of(const char* name) {
  static _Thread_local char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("RUNTIME_QUIRKS"), name);
  return path;
}

static bool has(const char* quirk) {
  return access(file_of(quirk), F_OK) == 0;
}

// Blocks for as long as a quirk holds, and makes the file `blocked` to say so.
static void block_while(const char* quirk) {
  if (has(quirk)) {
    fclose(fopen(file_of("blocked"), "w"));
  }
  while (has(quirk)) {
    usleep(10000);
  }
}

// With the quirk `old_steamvr`, the library `vrclient.so` is opened and closed with the instance.
static void* vrclient;

XrResult xrGetInstanceProperties(XrInstance instance, XrInstanceProperties* properties) {
  const XrResult result = REAL(xrGetInstanceProperties)(instance, properties);
  if (has("old_steamvr")) {
    strcpy(properties->runtimeName, "SteamVR/OpenXR");
    properties->runtimeVersion = XR_MAKE_VERSION(2, 10, 4);
  }
  return result;
}

XrResult xrDestroyInstance(XrInstance instance) {
  block_while("never_lets_go");
  if (has("old_steamvr")) {
    dlclose(vrclient);
  }
  return REAL(xrDestroyInstance)(instance);
}

XrResult xrGetSystem(XrInstance instance, const XrSystemGetInfo* info, XrSystemId* system) {
  return has("no_headset") ? XR_ERROR_FORM_FACTOR_UNAVAILABLE
                           : REAL(xrGetSystem)(instance, info, system);
}

XrResult xrEnumerateReferenceSpaces(XrSession session, uint32_t capacity, uint32_t* count,
                                    XrReferenceSpaceType* types) {
  const XrResult result = REAL(xrEnumerateReferenceSpaces)(session, capacity, count, types);
  for (uint32_t i = 0; capacity > 0 && i < *count; ++i) {
    if (has("no_stage") && types[i] == XR_REFERENCE_SPACE_TYPE_STAGE) {
      types[i] = XR_REFERENCE_SPACE_TYPE_VIEW;
    }
  }
  return result;
}

XrResult xrLocateViews(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                       uint32_t capacity, uint32_t* count, XrView* views) {
  const XrResult result = REAL(xrLocateViews)(session, info, state, capacity, count, views);
  for (uint32_t i = 0; i < capacity; ++i) {
    if (has("no_position")) {
      state->viewStateFlags &= ~XR_VIEW_STATE_POSITION_VALID_BIT;
      views[i].pose.position = (XrVector3f){NAN, NAN, NAN};
    }
    if (has("no_orientation")) {
      state->viewStateFlags &= ~XR_VIEW_STATE_ORIENTATION_VALID_BIT;
      views[i].pose.orientation = (XrQuaternionf){NAN, NAN, NAN, NAN};
    }
    if (has("zero_pose")) {
      views[i].pose = (XrPosef){0};
    }
    if (has("canted")) {  // by ten degrees each, for a head that looks straight ahead
      views[i].pose.orientation = (XrQuaternionf){0, i == 0 ? 0.087156F : -0.087156F, 0, 0.996195F};
    }
  }
  return has("time_refused") ? XR_ERROR_TIME_INVALID : result;
}

XrResult xrLocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* location) {
  const XrResult result = REAL(xrLocateSpace)(space, base, time, location);
  if (has("untracked_controllers")) {
    location->locationFlags &= ~XR_SPACE_LOCATION_POSITION_TRACKED_BIT;
  }
  return has("time_refused") ? XR_ERROR_TIME_INVALID : result;
}

static XrPath simple_controller;

XrResult xrGetCurrentInteractionProfile(XrSession session, XrPath hand,
                                        XrInteractionProfileState* state) {
  const XrResult result = REAL(xrGetCurrentInteractionProfile)(session, hand, state);
  if (has("simple_controllers")) {
    state->interactionProfile = simple_controller;
  }
  return result;
}

XrResult xrApplyHapticFeedback(XrSession session, const XrHapticActionInfo* info,
                               const XrHapticBaseHeader* feedback) {
  return has("no_haptics") ? XR_ERROR_RUNTIME_FAILURE
                           : REAL(xrApplyHapticFeedback)(session, info, feedback);
}

XrResult xrCreateSwapchain(XrSession session, const XrSwapchainCreateInfo* info,
                           XrSwapchain* swapchain) {
  const bool depth = info->usageFlags & XR_SWAPCHAIN_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  return depth && has("no_depth_swapchain") ? XR_ERROR_FEATURE_UNSUPPORTED
                                            : REAL(xrCreateSwapchain)(session, info, swapchain);
}

XrResult xrWaitSwapchainImage(XrSwapchain swapchain, const XrSwapchainImageWaitInfo* info) {
  return has("busy_images") ? XR_TIMEOUT_EXPIRED : REAL(xrWaitSwapchainImage)(swapchain, info);
}

XrResult xrWaitFrame(XrSession session, const XrFrameWaitInfo* info, XrFrameState* state) {
  if (unlink(file_of("exit_from_menu")) == 0) {
    xrRequestExitSession(session);
  }
  const XrResult result = REAL(xrWaitFrame)(session, info, state);
  state->shouldRender = state->shouldRender && !has("asleep");
  if (has("fast_display")) {
    state->predictedDisplayPeriod = 1000000;  // which no frame keeps up with
  }
  return result;
}

// A headset that is taken off loses the focus, and has it back when it is put on again.
XrResult xrPollEvent(XrInstance instance, XrEventDataBuffer* event) {
  static XrEventDataSessionStateChanged latest;
  static bool off;
  XrEventDataSessionStateChanged* changed = (XrEventDataSessionStateChanged*)event;
  if (latest.state == XR_SESSION_STATE_FOCUSED && off != has("taken_off")) {
    off = !off;
    *changed = latest;
    changed->state = off ? XR_SESSION_STATE_SYNCHRONIZED : XR_SESSION_STATE_FOCUSED;
    return XR_SUCCESS;
  }
  // XR_EXT_user_presence's event begins as a change of state does, with its flag in that place.
  static bool absent;
  if (latest.state == XR_SESSION_STATE_FOCUSED && absent != has("nobody_sensed")) {
    absent = !absent;
    *changed = latest;
    changed->type = 1000470000;
    changed->state = !absent;
    return XR_SUCCESS;
  }
  const XrResult result = REAL(xrPollEvent)(instance, event);
  if (result == XR_SUCCESS && event->type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
    latest = *changed;
  }
  return result;
}

// With the quirk `lenses`, the left one hides what lies above the line of sight, and the right one
// what lies below.
static XrResult lens_mask(XrSession session, XrViewConfigurationType views, uint32_t eye,
                          XrVisibilityMaskTypeKHR type, XrVisibilityMaskKHR* mask) {
  (void)session, (void)views, (void)type;
  mask->vertexCountOutput = mask->indexCountOutput = 3;
  const XrVector2f corners[] = {{-9, 0}, {9, 0}, {0, eye == 0 ? 9 : -9}};
  for (uint32_t i = 0; mask->vertexCapacityInput >= 3 && i < 3; ++i) {
    mask->vertices[i] = corners[i];
    mask->indices[i] = i;
  }
  return XR_SUCCESS;
}

XrResult xrGetInstanceProcAddr(XrInstance instance, const char* name, PFN_xrVoidFunction* found) {
  if (strcmp(name, "xrGetVisibilityMaskKHR") == 0 && has("lenses")) {
    *found = (PFN_xrVoidFunction)lens_mask;
    return XR_SUCCESS;
  }
  if (strcmp(name, "xrResultToString") == 0 && has("old_steamvr")) {
    *found = (PFN_xrVoidFunction)dlsym(vrclient, "any_function");
    return XR_SUCCESS;
  }
  return REAL(xrGetInstanceProcAddr)(instance, name, found);
}

XrResult xrEnumerateInstanceExtensionProperties(const char* layer, uint32_t capacity,
                                                uint32_t* count, XrExtensionProperties* offers) {
  const XrResult result =
      REAL(xrEnumerateInstanceExtensionProperties)(layer, capacity, count, offers);
  if (has("lenses") && ++*count <= capacity) {
    snprintf(offers[*count - 1].extensionName, XR_MAX_EXTENSION_NAME_SIZE, "%s",
             XR_KHR_VISIBILITY_MASK_EXTENSION_NAME);
  }
  return result;
}

XrResult xrCreateInstance(const XrInstanceCreateInfo* info, XrInstance* instance) {
  const char* names[16];
  XrInstanceCreateInfo known = *info;
  known.enabledExtensionNames = names;
  known.enabledExtensionCount = 0;
  for (uint32_t i = 0; i < info->enabledExtensionCount; ++i) {
    const char* name = info->enabledExtensionNames[i];
    if (!has("lenses") || strcmp(name, XR_KHR_VISIBILITY_MASK_EXTENSION_NAME) != 0) {
      names[known.enabledExtensionCount++] = name;
    }
  }
  block_while("unconnected");
  if (has("old_steamvr")) {
    vrclient = dlopen(file_of("vrclient.so"), RTLD_NOW);
  }
  const XrResult result = REAL(xrCreateInstance)(&known, instance);
  if (XR_SUCCEEDED(result)) {
    xrStringToPath(*instance, "/interaction_profiles/khr/simple_controller", &simple_controller);
  }
  return result;
}

// Adds a line for each frame to the file `frames`: its layers, then any depth's nearZ and farZ.
XrResult xrEndFrame(XrSession session, const XrFrameEndInfo* info) {
  const XrCompositionLayerDepthInfoKHR* depth =
      info->layerCount > 0 ? ((const XrCompositionLayerProjection*)info->layers[0])->views[1].next
                           : NULL;
  if (depth != NULL && has("no_depth_layer")) {
    return XR_ERROR_VALIDATION_FAILURE;
  }
  if (has("time_refused")) {
    return XR_ERROR_TIME_INVALID;
  }
  // The compositor is told of no cant, so that it shows the pictures as they were drawn.
  for (uint32_t eye = 0; eye < 2 * info->layerCount && has("canted"); ++eye) {
    const XrPosef* pose = &((const XrCompositionLayerProjection*)info->layers[0])->views[eye].pose;
    ((XrPosef*)pose)->orientation = (XrQuaternionf){0, 0, 0, 1};
  }
  FILE* log = fopen(file_of("frames"), "a");
  fprintf(log, "%u", info->layerCount);
  if (depth != NULL) {
    fprintf(log, " %g %g", depth->nearZ, depth->farZ);
  }
  fputc('\n', log);
  fclose(log);
  if (depth != NULL && has("fast_display")) {
    const XrCompositionLayerProjection* layer = (const void*)info->layers[0];
    log = fopen(file_of("widths"), "a");
    fprintf(log, "%d %d\n", layer->views[1].subImage.imageRect.extent.width,
            depth->subImage.imageRect.extent.width);
    fclose(log);
  }
  return REAL(xrEndFrame)(session, info);
}
