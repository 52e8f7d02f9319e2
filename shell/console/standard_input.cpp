#include "shell/console/standard_input.hpp"

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

namespace vitrine::shell {

struct StandardInput::Inbox {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> lines;
  bool closed = false;

  void deliver(std::string line, bool last) {
    constexpr std::size_t most_waiting = 1024;
    std::unique_lock lock(mutex);
    changed.wait(lock, [this] { return lines.size() < most_waiting; });
    lines.push_back(std::move(line));
    closed = last;
    changed.notify_all();
  }

  void fill_from(std::streambuf& source) {
    std::string line;
    try {
      for (int c = source.sbumpc(); c != std::streambuf::traits_type::eof(); c = source.sbumpc()) {
        if (c == '\n') {
          deliver(std::exchange(line, {}), false);
        } else if (line.size() <= max_line_bytes) {
          line += static_cast<char>(c);
        }
      }
    } catch (const std::ios::failure&) {
      line.clear();  // input that cannot be read has ended
    }
    deliver(std::move(line), true);
  }
};

StandardInput::StandardInput() : inbox_(std::make_shared<Inbox>()) {
  // A thread blocked inside stdio holds a lock that exit() waits for. Unsynchronised, the stream
  // reads by itself.
  std::ios::sync_with_stdio(false);
  std::thread([inbox = inbox_] { inbox->fill_from(*std::cin.rdbuf()); }).detach();
}

std::optional<std::string> StandardInput::take_line() {
  const std::scoped_lock lock(inbox_->mutex);
  if (inbox_->lines.empty()) {
    return std::nullopt;
  }
  std::string line = std::move(inbox_->lines.front());
  inbox_->lines.pop_front();
  inbox_->changed.notify_all();
  return line;
}

bool StandardInput::ended() const {
  const std::scoped_lock lock(inbox_->mutex);
  return inbox_->closed && inbox_->lines.empty();
}

void StandardInput::await_line(std::chrono::milliseconds longest) const {
  std::unique_lock lock(inbox_->mutex);
  inbox_->changed.wait_for(lock, longest,
                           [this] { return inbox_->closed || !inbox_->lines.empty(); });
}

}  // namespace vitrine::shell
