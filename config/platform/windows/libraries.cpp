#include "config/platform/libraries.hpp"

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {

bool keep_library_loaded(void (*function)()) {
  HMODULE library = nullptr;
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                            reinterpret_cast<const wchar_t*>(function), &library) != FALSE;
}

}  // namespace vitrine::config
