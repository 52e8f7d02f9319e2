#include "exhibits/decoding/decoder.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "config/platform/child_process.hpp"
#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "exhibits/decoding/installed_folder.hpp"

namespace vitrine::exhibits {
namespace {

constexpr const char* cancelled_cause = "reading it was cancelled";

std::filesystem::path decoder_file(const std::string& name) {
  const std::filesystem::path own_folder = config::program_file().parent_path();
  for (const std::filesystem::path& folder :
       {own_folder,  // on Windows, where it shares the libraries
        own_folder / "libexec/vitrine", own_folder.parent_path() / "libexec/vitrine",
        config::path_of(installed_decoder_folder())}) {
    std::error_code ignored;
    if (auto file = config::program_in(folder, name); is_regular_file(file, ignored)) {
      return file;
    }
  }
  throw DecoderError(fmt::format(
      "it needs the program {}, which is missing from libexec/vitrine; install Vitrine again",
      name));
}

}  // namespace

Decoder::Decoder(std::string name) : name_(std::move(name)) {}

Decoder::~Decoder() = default;

DecoderMessage Decoder::ask(const DecoderMessage& request, std::chrono::milliseconds patience) {
  start();
  const auto deadline = std::chrono::steady_clock::now() + patience;
  config::Transfer outcome{};
  if (!write_message(request, [&](std::span<const std::byte> bytes) {
        outcome = process_->write(bytes, deadline);
        return outcome == config::Transfer::done;
      })) {
    give_up(outcome == config::Transfer::timed_out, patience);
  }
  return next_reply(patience);
}

DecoderMessage Decoder::next_reply(std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  config::Transfer outcome{};
  std::optional<DecoderMessage> reply = read_message([&](std::span<std::byte> bytes) {
    outcome = process_ ? process_->read(bytes, deadline) : config::Transfer::closed;
    return outcome == config::Transfer::done;
  });
  if (!reply) {
    give_up(outcome == config::Transfer::timed_out, patience);
  }
  if (reply->fields.contains("error")) {
    throw DecoderError(reply->fields["error"].get<std::string>());
  }
  return std::move(*reply);
}

void Decoder::cancel() {
  const std::scoped_lock lock(mutex_);
  cancelled_ = true;
  if (process_) {
    process_->hang_up();
  }
}

void Decoder::start() {
  const std::scoped_lock lock(mutex_);
  if (cancelled_) {
    throw DecoderError(cancelled_cause);
  }
  if (process_) {
    return;
  }
  try {
    process_ = std::make_unique<config::ChildProcess>(decoder_file(name_));
  } catch (const std::system_error& error) {
    throw DecoderError(
        fmt::format("it needs the program {}, which cannot be started: {}", name_, error.what()));
  }
}

void Decoder::give_up(bool timed_out, std::chrono::milliseconds patience) {
  const std::scoped_lock lock(mutex_);
  process_.reset();
  if (cancelled_) {
    throw DecoderError(cancelled_cause);
  }
  throw DecoderError(
      timed_out ? fmt::format("it is damaged or too complex: its decoder gave no answer in {:g} s",
                              std::chrono::duration<double>(patience).count())
                : "it is damaged or needs too much memory: its decoder crashed");
}

}  // namespace vitrine::exhibits
