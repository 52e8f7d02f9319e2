#include "exhibits/cache/file_states.hpp"

#include <algorithm>

#include "config/platform/files.hpp"
#include "exhibits/assets/models/model_file.hpp"

namespace vitrine::exhibits {

FileState state_of(const std::filesystem::path& file) {
  std::error_code error;
  const auto written = config::exact_write_time(file, error);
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

FileStates model_file_states(const std::filesystem::path& file) {
  FileStates states{{file, state_of(file)}};
  for (const std::filesystem::path& linked : model_linked_files(file)) {
    states.emplace(linked, state_of(linked));
  }
  return states;
}

}  // namespace vitrine::exhibits
