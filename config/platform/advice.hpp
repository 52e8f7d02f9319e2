#pragma once

#include <string>

namespace vitrine::config {

enum class Trouble { unreadable_file, no_vulkan_driver, no_sound_device };

/// What a user of this system can do about it, as the last clause of a message.
std::string advice_on(Trouble trouble);

}  // namespace vitrine::config
