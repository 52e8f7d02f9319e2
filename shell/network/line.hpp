#pragma once

#include <string>
#include <vector>

namespace vitrine::shell::network {

struct LineEvent {
  enum class Kind { opened, message, lost };
  Kind kind = Kind::message;
  std::string bytes;  // the message, or in words why it was lost
};

/// A client's way to a host, for whole messages in order. No call waits.
class Line {
 public:
  Line() = default;
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  /// What was sent last still gets a moment to leave.
  virtual ~Line() = default;

  /// Drops any connection, with its events, and starts another. `opened` or `lost` follows.
  virtual void open() = 0;
  /// Without a connection, the message is dropped.
  virtual void send(std::string message) = 0;
  /// What has happened since the last call.
  virtual std::vector<LineEvent> receive() = 0;
};

}  // namespace vitrine::shell::network
