#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// clang-format off: these depend on their order
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <iphlpapi.h>
#include <psapi.h>
#include <shlobj.h>
#include <wincrypt.h>
#include <winternl.h>
// clang-format on

namespace vitrine::config {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Windows has two ways to say that there is no handle.
inline bool is_handle(HANDLE handle) {
  return handle != nullptr && handle != INVALID_HANDLE_VALUE;
}

inline OwnedHandle owned(HANDLE handle) {
  return OwnedHandle(is_handle(handle) ? handle : nullptr);
}

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Opens a file or a folder, to ask about it, and stands in no other program's way.
inline OwnedHandle opened_for(DWORD access, const std::wstring& path) {
  return owned(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

inline std::wstring widened(std::string_view text) {
  const auto convert = [&](wchar_t* out, std::size_t room) {
    return MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), out,
                               static_cast<int>(room));
  };
  std::wstring wide(convert(nullptr, 0), L'\0');
  convert(wide.data(), wide.size());
  return wide;
}

inline std::string narrowed(std::wstring_view text) {
  const auto convert = [&](char* out, std::size_t room) {
    return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), out,
                               static_cast<int>(room), nullptr, nullptr);
  };
  std::string narrow(convert(nullptr, 0), '\0');
  convert(narrow.data(), narrow.size());
  return narrow;
}

/// The longest path, and the longest value of a variable, with its NUL.
constexpr DWORD longest_text = 32768;

/// A text under HKEY_LOCAL_MACHINE; empty if there is none.
inline std::wstring machine_setting(const wchar_t* key, const wchar_t* name) {
  std::wstring text(longest_text, L'\0');
  DWORD bytes = longest_text * sizeof(wchar_t);
  const bool found = RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, nullptr,
                                  text.data(), &bytes) == ERROR_SUCCESS;
  text.resize(found ? text.find(L'\0') : 0);
  return text;
}

}  // namespace vitrine::config
