#include "config/platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "config/platform/linux/descriptor.hpp"

// The two streams are one socket, which is the child's standard input. Unlike a pipe, it raises no
// signal when the other side has gone.
namespace vitrine::config {
namespace {

using Deadline = ChildProcess::Deadline;

/// `move` is `send` or `recv`, and `event` what `poll` calls being ready for it.
template <typename Byte, typename Move>
Transfer transfer(int socket, std::span<Byte> bytes, Deadline deadline, short event, Move move) {
  while (!bytes.empty()) {
    const ssize_t moved = move(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (moved > 0) {
      bytes = bytes.subspan(moved);
      continue;
    }
    if (moved == 0 || (errno != EAGAIN && errno != EINTR)) {
      return Transfer::closed;
    }
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) {
      return Transfer::timed_out;
    }
    pollfd ready{.fd = socket, .events = event};
    poll(&ready, 1, static_cast<int>(std::min<std::int64_t>(left.count(), 3'600'000)));
  }
  return Transfer::done;
}

pid_t spawn_on(int socket, const std::filesystem::path& program) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  // In a group of its own, it is not sent the terminal's Ctrl+C, which would look like a crash.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::string name = program.string();
  const std::array<char*, 2> arguments{name.data(), nullptr};
  pid_t id = 0;
  const int error = posix_spawn(&id, name.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw std::system_error(error, std::generic_category());
  }
  return id;
}

std::size_t writable_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmData:";) {
  }
  std::size_t kibibytes = 0;
  status >> kibibytes;
  return kibibytes << 10U;
}

}  // namespace

struct ChildProcess::Handle {
  Descriptor socket;
  pid_t id;
};

ChildProcess::ChildProcess(const std::filesystem::path& program) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
  Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);
  const pid_t id = spawn_on(theirs.get(), program);
  handle_ = std::make_unique<Handle>(Handle{std::move(ours), id});
}

ChildProcess::~ChildProcess() {
  kill(handle_->id, SIGKILL);
  while (waitpid(handle_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

Transfer ChildProcess::write(std::span<const std::byte> bytes, Deadline deadline) {
  return transfer(handle_->socket.get(), bytes, deadline, POLLOUT, send);
}

Transfer ChildProcess::read(std::span<std::byte> bytes, Deadline deadline) {
  return transfer(handle_->socket.get(), bytes, deadline, POLLIN, recv);
}

void ChildProcess::hang_up() {
  shutdown(handle_->socket.get(), SHUT_RDWR);
}

std::filesystem::path program_in(const std::filesystem::path& folder, const std::string& name) {
  return folder / name;
}

void end_with_parent() {
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);
  // PR_SET_PDEATHSIG would end it with the thread that started it, rather than with the program.
  std::thread([] {
    pollfd parent{.fd = STDIN_FILENO, .events = POLLRDHUP};
    while (poll(&parent, 1, -1) <= 0) {
    }
    _exit(0);
  }).detach();
}

void limit_memory_growth(std::size_t bytes) {
  static const std::size_t at_first = writable_bytes();  // terabytes, under a sanitizer
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min<rlim_t>(at_first + bytes, limit.rlim_max);
  setrlimit(RLIMIT_DATA, &limit);
}

bool read_from_parent(std::span<std::byte> bytes) {
  return transfer(STDIN_FILENO, bytes, Deadline::max(), POLLIN, recv) == Transfer::done;
}

bool write_to_parent(std::span<const std::byte> bytes) {
  return transfer(STDIN_FILENO, bytes, Deadline::max(), POLLOUT, send) == Transfer::done;
}

}  // namespace vitrine::config
