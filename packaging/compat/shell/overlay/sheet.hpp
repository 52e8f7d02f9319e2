#pragma once

#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

using Sheet = Canvas;

}  // namespace vitrine::shell
