#include "shell/process/terminal.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace vitrine::shell {
namespace {

constexpr std::array interrupting_signals{SIGINT, SIGTERM, SIGHUP};

/// What belongs to the process. A signal handler can reach nothing but static storage.
struct TerminalState {
  std::atomic<std::chrono::steady_clock::duration> interrupted_at{};  // zero for never
  std::atomic<int> answer_error = 0;
};

TerminalState& terminal_state() {
  static constinit TerminalState state;
  return state;
}

/// Returns 0, or the error's number.
int write_line(int stream, std::string_view line) {
  const std::string whole = std::string(line) + '\n';  // one write, whichever thread it comes from
  for (std::string_view rest = whole; !rest.empty();) {
    // A reader that has stopped reading must not keep the program from leaving.
    pollfd room{.fd = stream, .events = POLLOUT};
    if (poll(&room, 1, interrupted() ? 0 : 100) <= 0) {
      if (interrupted()) {
        return EPIPE;
      }
      continue;
    }
    const ssize_t written =
        write(stream, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF));
    if (written >= 0) {
      rest.remove_prefix(written);
    } else if (errno != EINTR && errno != EAGAIN) {
      return errno;
    }
  }
  return 0;
}

// `timeout` and systemd send two signals at once, and mean one.
void note_interrupt(int signal) {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  std::chrono::steady_clock::duration first{};
  if (!terminal_state().interrupted_at.compare_exchange_strong(first, now) &&
      now - first >= std::chrono::seconds(1)) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

void handle_interrupts_with(void (*handler)(int)) {
  for (const int signal : interrupting_signals) {
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) {
      std::signal(signal, SIG_IGN);  // as nohup asked
    }
  }
}

}  // namespace

void guard_standard_streams() {
  // Else the next file or socket would take the free number, and answers would be written into it.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      open("/dev/null", O_RDWR);
    }
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void answer(std::string_view line) {
  if (const int error = write_line(STDOUT_FILENO, line); error != 0) {
    terminal_state().answer_error = error;
  }
}

bool answers_lost() {
  return terminal_state().answer_error != 0;
}

void require_answers_written() {
  const int error = terminal_state().answer_error;
  if (error != 0 && error != EPIPE && !interrupted()) {
    throw std::runtime_error("standard output cannot be written (" +
                             std::generic_category().message(error) + "); send it elsewhere");
  }
}

void tell(std::string_view line) {
  write_line(STDERR_FILENO, line);
}

void catch_interrupts() {
  handle_interrupts_with(note_interrupt);
}

void release_interrupts() {
  handle_interrupts_with(SIG_DFL);
}

bool interrupted() {
  return terminal_state().interrupted_at.load().count() != 0;
}

}  // namespace vitrine::shell
