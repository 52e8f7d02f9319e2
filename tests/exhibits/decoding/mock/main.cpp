// A decoder that fails in whichever way it is asked to.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include <unistd.h>

#include "exhibits/decoding/serving.hpp"

int main() {
  using vitrine::exhibits::DecoderMessage;
  return vitrine::exhibits::serve_requests(64 << 20, [](const DecoderMessage& request) {
    const std::string task = request.fields.value("task", "");
    std::puts("libraries print things");
    std::fflush(stdout);
    if (task == "crash") {
      std::abort();
    }
    if (task == "refuse") {
      throw std::runtime_error("it is not a picture");
    }
    if (task == "gorge") {
      return DecoderMessage{.bytes = std::vector<std::uint8_t>(128 << 20)};
    }
    DecoderMessage reply = request;
    reply.fields["process"] = getpid();
    if (task == "hang") {
      vitrine::exhibits::send_early_reply(reply);
      pause();
    }
    return reply;
  });
}
