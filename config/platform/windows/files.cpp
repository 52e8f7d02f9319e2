#include "config/platform/files.hpp"

#include <algorithm>

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {
namespace {

std::error_code write_all(HANDLE file, std::string_view bytes) {
  while (!bytes.empty()) {
    DWORD written = 0;
    const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
    if (WriteFile(file, bytes.data(), count, &written, nullptr) == FALSE) {
      return last_error();
    }
    bytes.remove_prefix(written);
  }
  return {};
}

bool set_deleted_on_closing(HANDLE file, bool deleted) {
  FILE_DISPOSITION_INFO fate{static_cast<BOOLEAN>(deleted)};
  return SetFileInformationByHandle(file, FileDispositionInfo, &fate, sizeof fate) != FALSE;
}

/// Windows counts tenths of microseconds from 1601.
std::chrono::sys_time<std::chrono::nanoseconds> moment_of(LARGE_INTEGER ticks) {
  constexpr std::int64_t until_1970 = 116'444'736'000'000'000;
  constexpr std::int64_t latest = INT64_MAX / 100;
  const std::int64_t since_1970 = std::max<std::int64_t>(ticks.QuadPart, until_1970) - until_1970;
  return std::chrono::sys_time<std::chrono::nanoseconds>(
      std::chrono::nanoseconds(std::min(since_1970, latest) * 100));
}

bool read_times(const OwnedHandle& file, FILE_BASIC_INFO& times) {
  return file &&
         GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) != FALSE;
}

}  // namespace

std::error_code create_whole_file(const std::filesystem::path& file, std::string_view bytes,
                                  bool wait_for_disk) {
  // Nobody else can open it until it is whole, and until then it goes when this program does.
  const OwnedHandle created = owned(CreateFileW(file.c_str(), GENERIC_WRITE | DELETE, 0, nullptr,
                                                CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!created) {
    const std::error_code error = last_error();
    const bool is_taken = GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES;
    return is_taken ? std::make_error_code(std::errc::file_exists) : error;
  }
  const bool is_provisional = set_deleted_on_closing(created.get(), true);
  if (const std::error_code error = write_all(created.get(), bytes)) {
    return error;
  }
  if ((wait_for_disk && FlushFileBuffers(created.get()) == FALSE) ||
      (is_provisional && !set_deleted_on_closing(created.get(), false))) {
    return last_error();
  }
  return {};
}

std::error_code write_to_device(const std::filesystem::path& device, std::string_view bytes) {
  const OwnedHandle opened = opened_for(GENERIC_WRITE, device.native());
  return opened ? write_all(opened.get(), bytes) : last_error();
}

std::error_code move_over(const std::filesystem::path& draft, const std::filesystem::path& file) {
  // A virus scanner or an indexer opens each new file for a moment, and meanwhile it cannot move.
  for (DWORD pause = 1;; pause *= 2) {
    if (MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE) {
      return {};
    }
    const std::error_code error = last_error();
    if (error.value() != ERROR_SHARING_VIOLATION && error.value() != ERROR_ACCESS_DENIED) {
      return error;
    }
    if (pause > 256) {
      // Windows says "access denied" for a file that is open, too.
      const bool is_open =
          !opened_for(DELETE, file.native()) && GetLastError() == ERROR_SHARING_VIOLATION;
      return is_open ? last_error() : error;
    }
    Sleep(pause);
  }
}

std::filesystem::file_time_type exact_write_time(const std::filesystem::path& file,
                                                 std::error_code& error) {
  FILE_BASIC_INFO times{};
  if (!read_times(opened_for(FILE_READ_ATTRIBUTES, file.native()), times)) {
    error = last_error();
    return std::filesystem::file_time_type::min();
  }
  error.clear();
  return std::chrono::file_clock::from_sys(moment_of(times.LastWriteTime));
}

std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
  const OwnedHandle opened = opened_for(FILE_READ_ATTRIBUTES, file.native());
  FILE_BASIC_INFO times{};
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!read_times(opened, times) || GetFileType(opened.get()) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(opened.get(), &facts) == FALSE ||
      (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    return std::nullopt;
  }
  // A memory stick keeps no time of change.
  const auto changed = std::max(moment_of(times.ChangeTime), moment_of(times.LastWriteTime));
  FileStamp stamp{.bytes = std::uintmax_t{facts.nFileSizeHigh} << 32U | facts.nFileSizeLow,
                  .changed = std::chrono::floor<std::chrono::seconds>(changed)};
  for (const std::int64_t number : std::initializer_list<std::int64_t>{
           facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow,
           facts.nFileSizeHigh, facts.nFileSizeLow, times.LastWriteTime.QuadPart,
           times.ChangeTime.QuadPart}) {
    stamp.identity += std::to_string(number) + ' ';
  }
  return stamp;
}

}  // namespace vitrine::config
