#include "shell/network/server/local_line.hpp"

#include <boost/asio/post.hpp>

#include "shell/network/inbox.hpp"

namespace vitrine::shell::network {
namespace {

class LocalPeer final : public Peer, public std::enable_shared_from_this<LocalPeer> {
 public:
  LocalPeer(Switchboard& switchboard, Executor executor, std::shared_ptr<Inbox> inbox)
      : switchboard_(switchboard),
        executor_(std::move(executor)),
        inbox_(std::move(inbox)),
        number_(inbox_->begin()) {}

  void open() {
    asio::post(executor_, [this, self = shared_from_this()] {
      id_ = switchboard_.add(self);
      inbox_->put(number_, {LineEvent::Kind::opened});
      switchboard_.opened(id_, Access::host);
    });
  }

  void say(std::string message) {
    asio::post(executor_, [this, self = shared_from_this(), message = std::move(message)] {
      switchboard_.received(id_, message);
    });
  }

  void send(std::shared_ptr<const std::string> message) override {
    if (!inbox_->put(number_, {LineEvent::Kind::message, *message})) {
      drop();
    }
  }

  void close(bool /*host_is_leaving*/) override { drop(); }
  void check(Clock::time_point /*now*/) override {}

  void drop() override {
    asio::post(executor_, [this, self = shared_from_this()] {
      if (id_ != 0) {
        inbox_->put(number_, {LineEvent::Kind::lost, "the connection was closed"});
        switchboard_.ended(std::exchange(id_, 0));
      }
    });
  }

 private:
  Switchboard& switchboard_;
  Executor executor_;
  std::shared_ptr<Inbox> inbox_;
  std::uint64_t number_;
  PeerId id_ = 0;  // only for the switchboard's thread
};

class LocalLine final : public Line {
 public:
  LocalLine(Switchboard& switchboard, Executor executor)
      : switchboard_(switchboard), executor_(std::move(executor)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): posting fails only when memory has run out
  ~LocalLine() override {
    if (peer_) {
      peer_->drop();
    }
  }

  void open() override {
    if (const auto earlier =
            std::exchange(peer_, std::make_shared<LocalPeer>(switchboard_, executor_, inbox_))) {
      earlier->drop();
    }
    peer_->open();
  }

  void send(std::string message) override {
    if (peer_) {
      peer_->say(std::move(message));
    }
  }

  std::vector<LineEvent> receive() override { return inbox_->take(); }

 private:
  Switchboard& switchboard_;
  Executor executor_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  std::shared_ptr<LocalPeer> peer_;
};

}  // namespace

std::unique_ptr<Line> make_local_line(Switchboard& switchboard, const Executor& executor) {
  return std::make_unique<LocalLine>(switchboard, executor);
}

}  // namespace vitrine::shell::network
