#pragma once

#include <string_view>

namespace vitrine::shell {

/// Shows why the program cannot go on in a dialog, which needs no GPU, and waits until that is
/// closed. With no display it does nothing.
void show_alert(std::string_view text);

}  // namespace vitrine::shell
