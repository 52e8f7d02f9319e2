#include "exhibits/decoding/serving.hpp"

#include <cstdlib>
#include <new>

#include "config/platform/child_process.hpp"

namespace vitrine::exhibits {

void send_early_reply(const DecoderMessage& reply) {
  if (!write_message(reply, config::write_to_parent)) {
    std::_Exit(0);
  }
}

int serve_requests(std::size_t memory_bytes,
                   const std::function<DecoderMessage(const DecoderMessage&)>& answer) {
  config::end_with_parent();
  config::limit_memory_growth(memory_bytes);
  while (const std::optional<DecoderMessage> request = read_message(config::read_from_parent)) {
    DecoderMessage reply;
    try {
      reply = answer(*request);
    } catch (const std::bad_alloc&) {
      reply.fields["error"] = "there is not enough memory to open it";
    } catch (const std::exception& error) {
      reply.fields["error"] = error.what();
    }
    send_early_reply(reply);
  }
  return 0;
}

}  // namespace vitrine::exhibits
