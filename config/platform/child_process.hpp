#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace vitrine::config {

enum class Transfer { done, closed, timed_out };

/// Another program, joined to this one by a stream of bytes each way, and by nothing else: what it
/// prints is discarded. It is killed when this object goes.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Throws std::system_error.
  explicit ChildProcess(const std::filesystem::path& program);
  ~ChildProcess();

  /// Each moves all of the bytes, or says why not.
  [[nodiscard]] Transfer write(std::span<const std::byte> bytes, Deadline deadline);
  [[nodiscard]] Transfer read(std::span<std::byte> bytes, Deadline deadline);

  /// Closes the streams. Any thread may call it, also while another waits in a transfer.
  void hang_up();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

/// The file of the program called `name` in `folder`, as this system names programs.
std::filesystem::path program_in(const std::filesystem::path& folder, const std::string& name);

// The rest is for the program that a ChildProcess has started.

/// From now on it ends as soon as its parent has hung up or gone, whatever it is doing, and a
/// crash leaves no core file.
void end_with_parent();
/// Allocations fail once it has taken this much more than it had at the first call.
void limit_memory_growth(std::size_t bytes);
/// False if the parent has gone.
[[nodiscard]] bool read_from_parent(std::span<std::byte> bytes);
[[nodiscard]] bool write_to_parent(std::span<const std::byte> bytes);

}  // namespace vitrine::config
