#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vitrine::config {

/// The system's dialog for choosing a folder or files. It never makes its caller wait, and it is
/// closed when this object goes.
class PathDialog {
 public:
  enum class Wanted { folder, files };

  /// Throws std::runtime_error, saying what to do, if it cannot be shown.
  PathDialog(Wanted wanted, const std::string& title);
  ~PathDialog();

  /// Nothing while it is open. Then, once, what was chosen, which is empty if it was cancelled.
  std::optional<std::vector<std::filesystem::path>> take_answer();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

}  // namespace vitrine::config
