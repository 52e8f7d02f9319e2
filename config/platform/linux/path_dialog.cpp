#include "config/platform/path_dialog.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <sstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "config/platform/linux/descriptor.hpp"

// Zenity shows the desktop's dialog, so that Vitrine links no toolkit. It prints what was chosen.
namespace vitrine::config {

struct PathDialog::Handle {
  Descriptor output;
  pid_t id;
  std::string printed;
};

PathDialog::PathDialog(Wanted wanted, const std::string& title) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
  Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);
  fcntl(ours.get(), F_SETFL, O_NONBLOCK);

  // It starts in the working directory, and not in a list of recent files.
  std::array<std::string, 6> words{"zenity",
                                   "--file-selection",
                                   "--separator=\n",
                                   wanted == Wanted::folder ? "--directory" : "--multiple",
                                   "--filename=" + (std::filesystem::current_path() / "").string(),
                                   "--title=" + title};
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) {
    arguments[index] = words.at(index).data();
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&files, STDIN_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw std::runtime_error(
        "the dialog needs the package zenity; install it, or drop files or a folder on the window");
  }
  handle_ = std::make_unique<Handle>(Handle{std::move(ours), id});
}

PathDialog::~PathDialog() {
  kill(handle_->id, SIGKILL);
  while (waitpid(handle_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<std::vector<std::filesystem::path>> PathDialog::take_answer() {
  std::array<char, 4096> bytes{};
  ssize_t count = 0;
  while ((count = read(handle_->output.get(), bytes.data(), bytes.size())) > 0) {
    handle_->printed.append(bytes.data(), count);
  }
  if (count < 0) {
    return std::nullopt;
  }
  std::vector<std::filesystem::path> chosen;
  std::istringstream lines(std::exchange(handle_->printed, {}));
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) {
      chosen.emplace_back(line);
    }
  }
  return chosen;
}

}  // namespace vitrine::config
