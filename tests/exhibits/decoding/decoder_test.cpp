#include "exhibits/decoding/decoder.hpp"

#include <csignal>
#include <future>

#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

DecoderMessage task(const char* name) {
  return {{{"task", name}}};
}

TEST_CASE("one decoder process answers many requests, and ends with its owner") {
  int process = 0;
  {
    Decoder decoder("vitrine-mock");
    const DecoderMessage request{{{"path", "caf\xE9.tif"}}, std::vector<std::uint8_t>(3 << 20, 7)};
    const DecoderMessage reply = decoder.ask(request, 60s);
    CHECK(reply.fields.at("path").get<std::string>() == "caf\xE9.tif");
    CHECK((reply.bytes == request.bytes));
    process = reply.fields.at("process");
    CHECK_THROWS_WITH(decoder.ask(task("refuse"), 60s), "it is not a picture");
    CHECK(decoder.ask({}, 60s).fields.at("process").get<int>() == process);
    CHECK(kill(process, 0) == 0);
  }
  CHECK(kill(process, 0) != 0);
}

TEST_CASE("a decoder that crashes or hangs is replaced") {
  Decoder decoder("vitrine-mock");
  CHECK_THROWS_WITH(decoder.ask(task("crash"), 60s), Contains("crashed"));
  const int hung = decoder.ask(task("hang"), 60s).fields.at("process");
  CHECK_THROWS_WITH(decoder.next_reply(50ms), Contains("no answer in 0.05 s"));
  CHECK(kill(hung, 0) != 0);
  CHECK(decoder.ask({}, 60s).fields.at("process").get<int>() != hung);
}

TEST_CASE("a decoder cannot take more than its memory") {
  // A sanitizer's allocator ends the process instead of throwing, and that message says so too.
  CHECK_THROWS_WITH(Decoder("vitrine-mock").ask(task("gorge"), 60s), Contains("memory"));
}

TEST_CASE("another thread can cancel a decoder") {
  Decoder decoder("vitrine-mock");
  decoder.ask(task("hang"), 60s);
  auto waiting = std::async(std::launch::async, [&] { return decoder.next_reply(600s); });
  decoder.cancel();
  CHECK_THROWS_WITH(waiting.get(), Contains("cancelled"));
  CHECK_THROWS_WITH(decoder.ask({}, 60s), Contains("cancelled"));
}

TEST_CASE("a missing decoder is named") {
  CHECK_THROWS_WITH(Decoder("vitrine-absent").ask({}, 60s), Contains("vitrine-absent"));
}

}  // namespace
}  // namespace vitrine::exhibits
