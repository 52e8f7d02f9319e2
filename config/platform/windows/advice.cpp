#include "config/platform/advice.hpp"

namespace vitrine::config {

std::string advice_on(Trouble trouble) {
  switch (trouble) {
    case Trouble::unreadable_file:
      return "close it in any program that has it open, and check its permissions";
    case Trouble::no_vulkan_driver:
      return "install the latest graphics driver from Intel, AMD or NVIDIA";
    case Trouble::no_sound_device:
      break;
  }
  return "connect one, and choose it under Settings, System, Sound";
}

}  // namespace vitrine::config
