#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace vitrine::shell {

/// The lines of standard input, read on a thread that holds up neither frames nor the exit.
class StandardInput {
 public:
  /// A longer line is cut to one byte more than this, so that its reader can refuse it.
  static constexpr std::size_t max_line_bytes = 65'536;

  StandardInput();

  /// The next line, if one has come.
  std::optional<std::string> take_line();

  /// True once the input has closed and every line has been taken.
  bool ended() const;

  /// Sleeps until there is a line or the input closes, for `longest` at most.
  void await_line(std::chrono::milliseconds longest) const;

 private:
  struct Inbox;
  std::shared_ptr<Inbox> inbox_;  // shared with the thread, which may outlive this
};

}  // namespace vitrine::shell
