#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string_view>
#include <system_error>

#include "config/user_folders.hpp"

namespace vitrine::config {

struct RememberedPose {
  double x = 0;
  double z = 0;
  double yaw = 0;  // radians

  bool operator==(const RememberedPose&) const = default;
};

/// Keeps where the visitor stands in one scene of one exhibition. It writes on another thread about
/// once a second while the pose changes, and when it is destroyed. A store that cannot be read or
/// written acts as an empty one.
class PoseStore {
 public:
  /// `warn` hears of the first write that fails.
  PoseStore(const std::filesystem::path& exhibition, std::string_view scene,
            const std::filesystem::path& folder = state_folder(),
            std::function<void(std::string_view)> warn = {});
  PoseStore(const PoseStore&) = delete;
  PoseStore& operator=(const PoseStore&) = delete;
  ~PoseStore();

  /// What the last visit left.
  const std::optional<RememberedPose>& recalled() const { return recalled_; }

  /// Call it every frame, with the seconds since the last call. It never waits for the disk.
  void update(const RememberedPose& pose, double seconds);

  const std::filesystem::path& file() const { return file_; }

 private:
  void note_outcome(std::error_code error);

  std::function<void(std::string_view)> warn_;
  std::filesystem::path file_;
  std::optional<RememberedPose> recalled_;
  std::optional<RememberedPose> written_;
  std::optional<RememberedPose> latest_;
  double seconds_since_write_ = 0;
  std::future<std::error_code> writing_;
};

}  // namespace vitrine::config
