#include "shell/network/pack_copy.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "config/user_folders.hpp"
#include "shell/network/client/download.hpp"
#include "shell/network/limits.hpp"

namespace vitrine::shell::network {
namespace {

namespace fs = std::filesystem;

/// A file that goes with this, unless it has been renamed.
class DraftFile {
 public:
  explicit DraftFile(const fs::path& folder)
      : path_(folder / fmt::format("draft-{}", std::random_device()())) {
    std::error_code ignored;
    create_directories(folder, ignored);
    stream_.open(path_, std::ios::binary);
  }
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile() {
    stream_.close();
    std::error_code ignored;
    remove(path_, ignored);
    remove(path_.parent_path(), ignored);  // if it is empty
  }

  void write(std::string_view piece) {
    if (!(stream_ << piece << std::flush)) {
      throw std::runtime_error(fmt::format("the exhibition cannot be written in \"{}\"",
                                           config::utf8(path_.parent_path())));
    }
  }

  /// Another client on this machine may be showing `file`, and would reload for a new one.
  void replace_if_different(const fs::path& file) {
    stream_.close();
    if (!has_same_bytes(file)) {
      rename(path_, file);
    }
  }

 private:
  bool has_same_bytes(const fs::path& file) const {
    using Bytes = std::istreambuf_iterator<char>;
    std::ifstream ours(path_, std::ios::binary);
    std::ifstream theirs(file, std::ios::binary);
    return theirs && std::equal(Bytes(ours), Bytes(), Bytes(theirs), Bytes());
  }

  fs::path path_;
  std::ofstream stream_;
};

// A link lasts for one visit, so its pack is of no use for long.
void remove_old_visits(const fs::path& kept) {
  const auto too_old = fs::file_time_type::clock::now() - std::chrono::days(2);
  std::error_code error;
  for (fs::directory_iterator at(kept.parent_path(), error), end; !error && at != end;
       at.increment(error)) {
    if (std::error_code ignored; at->path() != kept && at->last_write_time(ignored) < too_old) {
      remove_all(at->path(), ignored);
    }
  }
}

void pause_while_host_prepares(const std::function<void()>& carry_on) {
  for (int step = 0; step < 5; ++step) {
    carry_on();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

}  // namespace

PackCopy::PackCopy(std::string_view url) : link_(parse_link(url)) {
  if (config::cache_folder().empty()) {
    throw std::runtime_error("there is no cache folder to keep the host's exhibition in");
  }
  file_ = config::cache_folder() / "joined" /
          fmt::format("{:016x}", std::hash<std::string>()(link_.text())) / pack_name;
}

bool PackCopy::fetch(const std::function<void()>& carry_on) {
  remove_old_visits(file_.parent_path());
  try {
    DraftFile draft(file_.parent_path());
    const Download wanted{.name = pack_name,
                          .known_tag = exists(file_) ? tag_ : "",
                          .most_bytes = limits::pack_bytes,
                          .take = [&](std::string_view piece) { draft.write(piece); },
                          .carry_on = carry_on};
    Downloaded answer = download(link_, wanted);
    for (; answer.status == 503 && answer.may_retry; answer = download(link_, wanted)) {
      pause_while_host_prepares(carry_on);
    }
    if (answer.status == 200) {
      draft.replace_if_different(file_);
      tag_ = answer.tag;
    } else if (answer.status != 304) {
      throw std::runtime_error(refusal_in_words(answer.status));
    }
    return answer.status == 200;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot join at {}: {}", link_.origin(), error.what()));
  }
}

}  // namespace vitrine::shell::network
