#include "config/platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "config/platform/linux/descriptor.hpp"

namespace vitrine::config {

MappedFile::MappedFile(const std::filesystem::path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat facts{};
  if (!opened || fstat(opened.get(), &facts) != 0 || !S_ISREG(facts.st_mode)) {
    return;
  }
  const auto size = static_cast<std::size_t>(facts.st_size);
  if (void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, opened.get(), 0);
      start != MAP_FAILED) {
    start_ = start;
    size_ = size;
  }
}

MappedFile::~MappedFile() {
  if (start_ != nullptr) {
    munmap(start_, size_);
  }
}

void MappedFile::page_out() const {
  if (start_ != nullptr) {
    madvise(start_, size_, MADV_DONTNEED);
  }
}

}  // namespace vitrine::config
