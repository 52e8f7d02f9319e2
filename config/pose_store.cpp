#include "config/pose_store.hpp"

#include <atomic>
#include <cstdint>
#include <mutex>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "config/atomic_write.hpp"
#include "config/numbers.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"

namespace vitrine::config {
namespace {

constexpr std::string_view pose_format = "vitrine-pose-1";
constexpr double seconds_between_writes = 1;

// FNV-1a, because std::hash may change from one build to the next.
std::string pose_file_name(const std::filesystem::path& exhibition, std::string_view scene) {
  std::error_code error;
  const std::filesystem::path full =
      std::filesystem::weakly_canonical(std::filesystem::absolute(exhibition, error), error);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : utf8(error ? exhibition : full) + '\0' + std::string(scene)) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return fmt::format("{:016x}.pose", hash);
}

std::optional<RememberedPose> read_pose(const std::filesystem::path& file) {
  constexpr std::size_t byte_limit = 256;
  Diagnostics ignored;
  std::istringstream words(read_text_file(file, ignored, {}, byte_limit).value_or(""));
  const auto next_word = [&] {
    std::string word;
    words >> word;
    return word;
  };
  const bool known_format = next_word() == pose_format;
  const std::optional<double> x = parse_number(next_word());
  const std::optional<double> z = parse_number(next_word());
  const std::optional<double> yaw = parse_number(next_word());
  if (!known_format || !x || !z || !yaw || !next_word().empty()) {
    return std::nullopt;
  }
  return RememberedPose{*x, *z, *yaw};
}

std::error_code write_pose(const std::filesystem::path& file, const RememberedPose& pose) noexcept {
  try {
    return write_atomically(file,
                            fmt::format("{}\n{} {} {}\n", pose_format, pose.x, pose.z, pose.yaw));
  } catch (const std::exception&) {
    return std::make_error_code(std::errc::not_enough_memory);
  }
}

}  // namespace

struct PoseStore::Write {
  std::mutex mutex;
  bool cancelled = false;
  std::error_code error;
  std::atomic<bool> done = false;
};

PoseStore::PoseStore(const std::filesystem::path& exhibition, std::string_view scene,
                     const std::filesystem::path& folder,
                     std::function<void(std::string_view)> warn, Submit submit)
    : warn_(std::move(warn)), submit_(std::move(submit)) {
  if (!folder.empty()) {
    file_ = folder / "poses" / pose_file_name(exhibition, scene);
    recalled_ = written_ = read_pose(file_);
  }
}

// NOLINTNEXTLINE(bugprone-exception-escape): it sees a failed conversion in utf8, which makes none.
PoseStore::~PoseStore() {
  if (writing_) {
    end_write();
  }
  // Another visit may have written its own pose there since.
  if (latest_ && (latest_ != written_ || *latest_ != read_pose(file_).value_or(*latest_))) {
    note_outcome(write_pose(file_, *latest_));
  }
}

// A job that has not begun may be queued behind long ones, so it is not waited for.
void PoseStore::end_write() {
  const std::shared_ptr<Write> write = std::exchange(writing_, nullptr);
  const std::scoped_lock lock(write->mutex);
  write->cancelled = true;
  if (write->done) {
    note_outcome(write->error);
  } else {
    written_.reset();
  }
}

void PoseStore::note_outcome(std::error_code error) {
  if (!error) {
    return;
  }
  written_.reset();  // so that it is tried again
  if (const auto warn = std::exchange(warn_, nullptr)) {
    warn(
        fmt::format("vitrine: your place cannot be remembered in {} ({}); make room there, or set "
                    "XDG_STATE_HOME",
                    utf8(file_.parent_path()), error.message()));
  }
}

void PoseStore::update(const RememberedPose& pose, double seconds) {
  if (file_.empty()) {
    return;
  }
  latest_ = pose;
  seconds_since_write_ += seconds;
  if (writing_) {
    if (!writing_->done) {
      return;
    }
    end_write();
  }
  if (latest_ == written_ || seconds_since_write_ < seconds_between_writes) {
    return;
  }
  written_ = pose;
  seconds_since_write_ = 0;
  if (!submit_) {
    note_outcome(write_pose(file_, pose));
    return;
  }
  writing_ = std::make_shared<Write>();
  submit_([write = writing_, file = file_, pose] {
    const std::scoped_lock lock(write->mutex);
    if (!write->cancelled) {
      write->error = write_pose(file, pose);
      write->done = true;
    }
  });
}

}  // namespace vitrine::config
