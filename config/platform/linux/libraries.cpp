#include "config/platform/libraries.hpp"

#include <dlfcn.h>

namespace vitrine::config {

bool keep_library_loaded(void (*function)()) {
  Dl_info found{};
  return dladdr(reinterpret_cast<void*>(function), &found) != 0 &&
         dlopen(found.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE) != nullptr;
}

}  // namespace vitrine::config
