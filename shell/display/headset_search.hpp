#pragma once

#include "shell/process/stopwatch.hpp"
#include "shell/xr/loader_thread.hpp"
#include "shell/xr/runtime.hpp"

namespace vitrine::shell {

/// A wait for the OpenXR runtime and its headset, while the visit goes on without them.
struct HeadsetSearch {
  /// Who is told if it fails.
  enum class Asker {
    launch,   // the program ends
    script,   // its command, which waits
    console,  // a line that was typed in the window
    key,      // the step goes on to the next mode
    menu,
    nobody  // a kiosk wants its headset back, or the GPU has started again
  };

  Asker asker = Asker::nobody;
  int step = 0;  // of the key
  xr::Pending<std::unique_ptr<xr::Runtime>> runtime{xr::Runtime::connect};
  Stopwatch waited;
  int reminders = 0;
};

}  // namespace vitrine::shell
