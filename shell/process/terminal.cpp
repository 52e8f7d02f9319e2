#include "shell/process/terminal.hpp"

#include <atomic>
#include <stdexcept>
#include <tuple>

namespace vitrine::shell {
namespace {

/// Standard output belongs to the process, and so does its failure.
std::atomic<std::errc>& answer_error() {
  static constinit std::atomic<std::errc> error{};
  return error;
}

}  // namespace

void answer(std::string_view line) {
  if (const std::error_code error = config::write_line(config::Stream::output, line)) {
    answer_error() = static_cast<std::errc>(error.default_error_condition().value());
  }
}

bool answers_lost() {
  return answer_error() != std::errc();
}

void require_answers_written() {
  if (answers_lost() && answer_error() != std::errc::broken_pipe && !interrupted()) {
    throw std::runtime_error("standard output cannot be written (" +
                             std::make_error_code(answer_error()).message() +
                             "); send it elsewhere");
  }
}

void tell(std::string_view line) {
  std::ignore = config::write_line(config::Stream::error, line);  // there is nowhere else to tell
}

}  // namespace vitrine::shell
