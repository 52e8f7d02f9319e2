#pragma once

#include <cstddef>
#include <functional>

#include "exhibits/decoding/message.hpp"

// The decoder's side of decoder.hpp.
namespace vitrine::exhibits {

/// Sends a reply ahead of the one that the handler returns. One thread at a time may call it.
void send_early_reply(const DecoderMessage& reply);

/// The `main` of a decoder: it answers requests until Vitrine hangs up, and allocations fail past
/// `memory_bytes`. What `answer` throws becomes the cause in Vitrine's DecoderError.
int serve_requests(std::size_t memory_bytes,
                   const std::function<DecoderMessage(const DecoderMessage&)>& answer);

}  // namespace vitrine::exhibits
