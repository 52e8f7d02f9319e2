#include "config/platform/process.hpp"

#include "config/platform/files.hpp"
#include "config/platform/windows/win32.hpp"

namespace vitrine::config {

std::filesystem::path program_file() {
  std::wstring name(longest_text, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_text));
  return name;
}

std::string program_build() {
  // Windows lets nobody write to a program that runs.
  std::error_code error;
  const auto written = exact_write_time(program_file(), error);
  return error ? "" : std::to_string(written.time_since_epoch().count());
}

std::string environment_variable(const char* name) {
  std::wstring value(longest_text, L'\0');
  value.resize(GetEnvironmentVariableW(widened(name).c_str(), value.data(), longest_text));
  return narrowed(value);
}

// Each C library has a heap of its own, so this is all the memory that the program has taken.
std::size_t heap_bytes_in_use() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return memory.PagefileUsage;
}

// Windows's heaps give large blocks back as soon as they are freed.
void release_free_memory() {}
void keep_little_free_memory() {}

}  // namespace vitrine::config
