#include "config/platform/standard_streams.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <string>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "config/platform/interrupts.hpp"

namespace vitrine::config {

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

std::error_code write_line(Stream stream, std::string_view line) {
  const int number = stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
  const std::string whole = std::string(line) + '\n';  // one write, whichever thread it comes from
  for (std::string_view rest = whole; !rest.empty();) {
    pollfd room{.fd = number, .events = POLLOUT};
    if (poll(&room, 1, interrupted() ? 0 : 100) <= 0) {
      if (interrupted()) {
        return std::make_error_code(std::errc::broken_pipe);
      }
      continue;
    }
    const ssize_t written =
        write(number, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF));
    if (written >= 0) {
      rest.remove_prefix(written);
    } else if (errno != EINTR && errno != EAGAIN) {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

}  // namespace vitrine::config
