#include "config/platform/process.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <malloc.h>
#include <sys/stat.h>

namespace vitrine::config {
namespace {

constexpr const char* running_program = "/proc/self/exe";

}  // namespace

std::filesystem::path program_file() {
  std::error_code ignored;
  return std::filesystem::read_symlink(running_program, ignored);
}

std::string program_build() {
  struct stat program{};
  return stat(running_program, &program) == 0
             ? fmt::format("{} {}.{}", program.st_size, program.st_mtim.tv_sec,
                           program.st_mtim.tv_nsec)
             : "";
}

bool is_started_without_terminal() {
  return false;  // a launcher says so, with --alert
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::size_t heap_bytes_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void release_free_memory() {
  malloc_trim(0);
}

void keep_little_free_memory() {
  // malloc_trim leaves the top of each thread's arena, and glibc lets those grow to 64 MB.
  // NOLINTBEGIN(concurrency-mt-unsafe): mallopt takes the allocator's lock
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);  // the first call stops this one from rising by itself
  // NOLINTEND(concurrency-mt-unsafe)
}

}  // namespace vitrine::config
