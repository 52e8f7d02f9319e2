#pragma once

#include "shell/editor/errand_watch.hpp"
#include "shell/input/extensions.hpp"
#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Does for the editor's button what `vitrine publish` does.
Publisher own_publisher(const Options& options, const Extensions& extensions);

}  // namespace vitrine::shell
