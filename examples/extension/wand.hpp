#pragma once

#include "shell/input/extensions.hpp"

/// A home-made pointer on the serial port or named pipe that `$WAND` names. It sends lines of
/// "YAW PITCH BUTTON": degrees to the left of and above the visitor's gaze, and 1 while pressed.
std::unique_ptr<vitrine::shell::DevicePointer> make_wand(vitrine::pointers::PointerId id);
