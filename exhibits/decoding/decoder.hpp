#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

#include "exhibits/decoding/message.hpp"

namespace vitrine::config {
class ChildProcess;
}

namespace vitrine::exhibits {

/// `what()` is a cause, without the name of the file that was being decoded.
class DecoderError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A program that holds a large decoding library, so that Vitrine neither loads that library nor
/// shares its crashes. The process starts with the first request, and ends with this object. After
/// a crash or a hang, the next request starts a fresh one. One thread at a time may use it.
class Decoder {
 public:
  /// `name` is the program's, as in "vitrine-pictures".
  explicit Decoder(std::string name);
  ~Decoder();

  /// Sends a request, and waits for its first reply. Throws DecoderError: with the decoder's own
  /// words if it refuses, and also if it is missing, crashes or takes longer than `patience`.
  DecoderMessage ask(const DecoderMessage& request, std::chrono::milliseconds patience);
  /// The next reply to a request that has several. Read them all before asking again.
  DecoderMessage next_reply(std::chrono::milliseconds patience);

  /// Makes the present call fail at once, and every later one. Any thread may call this.
  void cancel();

 private:
  void start();
  [[noreturn]] void give_up(bool timed_out, std::chrono::milliseconds patience);

  std::string name_;
  std::mutex mutex_;  // held to replace the process, and by `cancel`
  std::unique_ptr<config::ChildProcess> process_;
  bool cancelled_ = false;
};

}  // namespace vitrine::exhibits
