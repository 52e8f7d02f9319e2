#include "exhibits/reload/file_states.hpp"

#include <algorithm>

namespace vitrine::exhibits {

FileState state_of(const std::filesystem::path& file) {
  std::error_code error;
  const auto written = std::filesystem::last_write_time(file, error);
  if (error) {
    return {};
  }
  const std::uintmax_t bytes = std::filesystem::file_size(file, error);
  return {written, error ? 0 : bytes};
}

bool are_current(const FileStates& states) {
  return std::ranges::all_of(
      states, [](const auto& known) { return state_of(known.first) == known.second; });
}

}  // namespace vitrine::exhibits
