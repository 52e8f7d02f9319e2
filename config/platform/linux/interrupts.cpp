#include "config/platform/interrupts.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace vitrine::config {
namespace {

/// Zero for never. A signal handler can reach nothing but static storage.
std::atomic<std::chrono::steady_clock::duration>& interrupted_at() {
  static constinit std::atomic<std::chrono::steady_clock::duration> moment{};
  return moment;
}

// `timeout` and systemd send two signals at once, and mean one.
void note_interrupt(int signal) {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  std::chrono::steady_clock::duration first{};
  if (!interrupted_at().compare_exchange_strong(first, now) &&
      now - first >= std::chrono::seconds(1)) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

void handle_interrupts_with(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) {
      std::signal(signal, SIG_IGN);  // as nohup asked
    }
  }
}

}  // namespace

void catch_interrupts() {
  handle_interrupts_with(note_interrupt);
}

void release_interrupts() {
  handle_interrupts_with(SIG_DFL);
}

bool interrupted() {
  return interrupted_at().load().count() != 0;
}

}  // namespace vitrine::config
