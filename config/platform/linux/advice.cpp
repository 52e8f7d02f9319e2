#include "config/platform/advice.hpp"

namespace vitrine::config {

std::string advice_on(Trouble trouble) {
  switch (trouble) {
    case Trouble::unreadable_file:
      return "check its permissions";
    case Trouble::no_vulkan_driver:
      return "install your GPU's driver (on Debian: sudo apt install mesa-vulkan-drivers)";
    case Trouble::no_sound_device:
      break;
  }
  return "connect one, and start PipeWire or PulseAudio or join the group audio";
}

}  // namespace vitrine::config
