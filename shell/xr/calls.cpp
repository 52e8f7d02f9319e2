#include "shell/xr/calls.hpp"

#include <fmt/core.h>
#include <openxr/openxr_reflection.h>

#include "shell/xr/headset_error.hpp"

namespace vitrine::shell::xr {

// xrResultToString needs an instance, and the failures that matter most leave none.
std::string_view name_of(XrResult result) {
#define VITRINE_NAME_CASE(name, value) \
  case name:                           \
    return #name;
  switch (result) { XR_LIST_ENUM_XrResult(VITRINE_NAME_CASE) }
#undef VITRINE_NAME_CASE
  return "an unknown error";
}

XrResult check(XrResult result, std::string_view call) {
  if (XR_SUCCEEDED(result)) {
    return result;
  }
  const bool lost = result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_SESSION_LOST;
  throw HeadsetError(fmt::format(
      "{} ({} returned {}); check the headset, restart its software and try again.",
      lost ? "The headset was lost" : "The OpenXR runtime failed", call, name_of(result)));
}

}  // namespace vitrine::shell::xr
