#include "config/platform/mapped_file.hpp"

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {

MappedFile::MappedFile(const std::filesystem::path& file) {
  const OwnedHandle opened = opened_for(GENERIC_READ, file.native());
  LARGE_INTEGER size{};
  if (!opened || GetFileSizeEx(opened.get(), &size) == FALSE) {
    return;
  }
  if (const OwnedHandle mapping =
          owned(CreateFileMappingW(opened.get(), nullptr, PAGE_READONLY, 0, 0, nullptr))) {
    start_ = MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0);
    size_ = start_ != nullptr ? static_cast<std::size_t>(size.QuadPart) : 0;
  }
}

MappedFile::~MappedFile() {
  if (start_ != nullptr) {
    UnmapViewOfFile(start_);
  }
}

void MappedFile::page_out() const {
  if (start_ != nullptr) {
    VirtualUnlock(start_, size_);  // pages that were never locked leave the working set
  }
}

}  // namespace vitrine::config
