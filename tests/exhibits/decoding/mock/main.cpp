// A decoder that fails in whichever way it is asked to.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include <unistd.h>

#include "config/platform/folder_lock.hpp"
#include "config/platform/paths.hpp"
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
    if (request.fields.contains("lock")) {
      static const vitrine::config::FolderLock for_life(
          vitrine::config::path_of(request.fields.value("lock", "")), {});
    }
    DecoderMessage reply = request;
    reply.fields["process"] = getpid();
    if (task == "hang") {
      vitrine::exhibits::send_early_reply(reply);
      std::this_thread::sleep_for(std::chrono::hours(1));
    }
    return reply;
  });
}
