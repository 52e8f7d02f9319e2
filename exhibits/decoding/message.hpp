#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <nlohmann/json.hpp>

namespace vitrine::exhibits {

/// A request to a decoder, or a reply. The strings in `fields` may hold any bytes, as paths do.
struct DecoderMessage {
  nlohmann::json fields = nlohmann::json::object();  // a reply never has the key "error"
  std::vector<std::uint8_t> bytes;                   // pixels, samples or a file's content
};

// How both sides put one on the stream. `write` and `read` move all of the bytes, or return false.
bool write_message(const DecoderMessage& message,
                   const std::function<bool(std::span<const std::byte>)>& write);
/// Nothing if the stream fails, or holds no message.
std::optional<DecoderMessage> read_message(const std::function<bool(std::span<std::byte>)>& read);

}  // namespace vitrine::exhibits
