#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// What std::filesystem lacks. To write a file, use config/atomic_write.hpp.
namespace vitrine::config {

/// Gives std::errc::file_exists if something has that name. A failure leaves nothing behind, and
/// where the file system allows, neither does a kill.
[[nodiscard]] std::error_code create_whole_file(const std::filesystem::path& file,
                                                std::string_view bytes, bool wait_for_disk);

/// Writes into a device or a pipe, which stays what it is.
[[nodiscard]] std::error_code write_to_device(const std::filesystem::path& device,
                                              std::string_view bytes);

/// Gives `draft` the name `file` in one step, whether or not something has that name.
[[nodiscard]] std::error_code move_over(const std::filesystem::path& draft,
                                        const std::filesystem::path& file);

/// As std::filesystem::last_write_time, which on Windows tells only whole seconds.
std::filesystem::file_time_type exact_write_time(const std::filesystem::path& file,
                                                 std::error_code& error);

struct FileStamp {
  std::uintmax_t bytes = 0;
  /// When its content or its attributes last changed. No program can set this back.
  std::chrono::sys_seconds changed;
  /// It differs for another file, and for this one once it has been written to.
  std::string identity;
};

/// Nothing for anything but a regular file.
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

}  // namespace vitrine::config
