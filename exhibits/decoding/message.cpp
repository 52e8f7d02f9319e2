#include "exhibits/decoding/message.hpp"

#include <array>

// The sizes of the two parts, the fields as CBOR, and the bytes.
namespace vitrine::exhibits {

bool write_message(const DecoderMessage& message,
                   const std::function<bool(std::span<const std::byte>)>& write) {
  const std::vector<std::uint8_t> fields = nlohmann::json::to_cbor(message.fields);
  const std::array<std::uint64_t, 2> sizes{fields.size(), message.bytes.size()};
  return write(std::as_bytes(std::span(sizes))) && write(std::as_bytes(std::span(fields))) &&
         write(std::as_bytes(std::span(message.bytes)));
}

std::optional<DecoderMessage> read_message(const std::function<bool(std::span<std::byte>)>& read) {
  constexpr std::uint64_t most_field_bytes = std::uint64_t{64} << 20U;
  constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30U;
  std::array<std::uint64_t, 2> sizes{};
  if (!read(std::as_writable_bytes(std::span(sizes))) || sizes[0] > most_field_bytes ||
      sizes[1] > most_bytes) {
    return std::nullopt;
  }
  std::vector<std::uint8_t> fields(sizes[0]);
  DecoderMessage message{.bytes = std::vector<std::uint8_t>(sizes[1])};
  if (!read(std::as_writable_bytes(std::span(fields))) ||
      !read(std::as_writable_bytes(std::span(message.bytes)))) {
    return std::nullopt;
  }
  message.fields = nlohmann::json::from_cbor(fields, true, false);
  return message.fields.is_object() ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace vitrine::exhibits
