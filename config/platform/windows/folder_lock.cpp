#include "config/platform/folder_lock.hpp"

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {

struct FolderLock::Handle {
  OwnedHandle event;
};

// A folder cannot be locked, so the lock is an event that is named after it, and lives only while
// its maker holds it.
FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience) {
  const OwnedHandle opened = opened_for(FILE_READ_ATTRIBUTES, folder.native());
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!opened || GetFileInformationByHandle(opened.get(), &facts) == FALSE) {
    return;
  }
  std::wstring name = L"Global\\Vitrine folder";
  for (const DWORD number :
       {facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow}) {
    name += L' ' + std::to_wstring(number);
  }
  const auto deadline = std::chrono::steady_clock::now() + patience;
  do {
    OwnedHandle event = owned(CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
    if (event && GetLastError() != ERROR_ALREADY_EXISTS) {
      handle_ = std::make_unique<Handle>(Handle{std::move(event)});
      return;
    }
    event.reset();
    Sleep(1);
  } while (std::chrono::steady_clock::now() < deadline);
}

FolderLock::~FolderLock() = default;

}  // namespace vitrine::config
