#pragma once

#include <filesystem>
#include <functional>
#include <memory>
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

/// Keeps where the visitor stands in one scene of one exhibition. It writes about once a second
/// while the pose changes, and when it is destroyed. A store that cannot be read or written acts as
/// an empty one.
class PoseStore {
 public:
  /// Runs a job later, on any thread, or never.
  using Submit = std::function<void(std::function<void()>)>;

  /// `warn` hears of the first write that fails. Without `submit`, `update` itself writes.
  PoseStore(const std::filesystem::path& exhibition, std::string_view scene,
            const std::filesystem::path& folder = state_folder(),
            std::function<void(std::string_view)> warn = {}, Submit submit = {});
  PoseStore(const PoseStore&) = delete;
  PoseStore& operator=(const PoseStore&) = delete;
  ~PoseStore();

  /// What the last visit left.
  const std::optional<RememberedPose>& recalled() const { return recalled_; }

  /// Call it every frame, with the seconds since the last call.
  void update(const RememberedPose& pose, double seconds);

  const std::filesystem::path& file() const { return file_; }

 private:
  struct Write;

  void end_write();
  void note_outcome(std::error_code error);

  std::function<void(std::string_view)> warn_;
  Submit submit_;
  std::filesystem::path file_;
  std::optional<RememberedPose> recalled_;
  std::optional<RememberedPose> written_;
  std::optional<RememberedPose> latest_;
  double seconds_since_write_ = 0;
  std::shared_ptr<Write> writing_;  // shared with its job, which may outlive this
};

}  // namespace vitrine::config
