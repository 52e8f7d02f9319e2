#include <atomic>
#include <future>

#include "shell/network/client/dial.hpp"
#include "shell/network/pack_copy.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/room_links.hpp"

namespace vitrine::shell {
namespace {

/// It only replaces the copy. The visit watches that file as it would any other, and reloads.
class GuestLink final : public RoomLink {
 public:
  explicit GuestLink(const std::string& url) : url_(url), copy_(url) { fetch(); }
  GuestLink(const GuestLink&) = delete;
  GuestLink& operator=(const GuestLink&) = delete;
  ~GuestLink() override { closing_ = true; }

  const std::filesystem::path& file() const { return copy_.file(); }

  bool is_host() const override { return false; }
  std::unique_ptr<network::Line> make_line() override { return network::dial(url_); }
  std::string invitation() const override { return {}; }  // `url_` may be the presenter's
  void fetch_again() override { is_due_ = true; }

  // A download blocks for as long as the network likes, so it takes none of the jobs' threads.
  void update(exhibits::JobSystem& /*jobs*/) override {
    if (fetching_.valid() &&
        fetching_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      try {
        fetching_.get();
      } catch (const std::runtime_error& error) {
        tell(std::string("warning: the exhibition is not up to date: ") + error.what());
      }
    }
    if (!fetching_.valid() && std::exchange(is_due_, false)) {
      fetching_ = std::async(std::launch::async, [this] { fetch(); });
    }
  }

 private:
  void fetch() {
    copy_.fetch([this] {
      if (closing_ || interrupted()) {
        throw std::runtime_error("interrupted while the exhibition was being fetched");
      }
    });
  }

  std::string url_;
  network::PackCopy copy_;
  std::atomic<bool> closing_ = false;
  bool is_due_ = false;
  std::future<void> fetching_;  // last, to end first
};

}  // namespace

std::unique_ptr<RoomLink> join_room(Options& options) {
  try {
    auto link = std::make_unique<GuestLink>(options.join);
    options.path = link->file();
    return link;
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

}  // namespace vitrine::shell
