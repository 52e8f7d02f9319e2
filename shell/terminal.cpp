#include "shell/terminal.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <string>

namespace vitrine::shell {
namespace {

void write_line(std::FILE* stream, std::string_view line) {
  const std::string whole = std::string(line) + '\n';  // one write, whichever thread it comes from
  std::fwrite(whole.data(), 1, whole.size(), stream);
  std::fflush(stream);
}

// A signal handler can reach nothing but static storage.
std::atomic<bool>& interrupt_flag() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

void note_interrupt(int signal) {
  interrupt_flag() = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void answer(std::string_view line) {
  write_line(stdout, line);
}

void tell(std::string_view line) {
  write_line(stderr, line);
}

void catch_interrupts() {
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
#ifdef SIGPIPE
  std::signal(SIGPIPE, note_interrupt);
#endif
}

bool interrupted() {
  return interrupt_flag();
}

}  // namespace vitrine::shell
