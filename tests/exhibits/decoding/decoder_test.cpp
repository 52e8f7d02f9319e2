#include "exhibits/decoding/decoder.hpp"

#include <future>

#include "config/platform/folder_lock.hpp"
#include "config/platform/paths.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

DecoderMessage task(const char* name) {
  return {{{"task", name}}};
}

/// Tells whether a decoder's process is still there, by a lock that it holds until it ends.
class LifeSign {
 public:
  void give_to(Decoder& decoder) const {
    decoder.ask({{{"lock", config::utf8(folder_.path())}}}, 60s);
  }
  bool is_alive() const { return !config::FolderLock(folder_.path(), 0ms); }

 private:
  tests::ScratchFolder folder_;
};

TEST_CASE("one decoder process answers many requests, and ends with its owner") {
  const LifeSign sign;
  {
    Decoder decoder("vitrine-mock");
    const DecoderMessage request{{{"path", "caf\xE9.tif"}}, std::vector<std::uint8_t>(3 << 20, 7)};
    const DecoderMessage reply = decoder.ask(request, 60s);
    CHECK(reply.fields.at("path").get<std::string>() == "caf\xE9.tif");
    CHECK((reply.bytes == request.bytes));
    sign.give_to(decoder);
    const int process = reply.fields.at("process");
    CHECK_THROWS_WITH(decoder.ask(task("refuse"), 60s), "it is not a picture");
    CHECK(decoder.ask({}, 60s).fields.at("process").get<int>() == process);
    CHECK(sign.is_alive());
  }
  CHECK_FALSE(sign.is_alive());
}

TEST_CASE("a decoder that crashes or hangs is replaced") {
  Decoder decoder("vitrine-mock");
  CHECK_THROWS_WITH(decoder.ask(task("crash"), 60s), Contains("crashed"));
  const LifeSign sign;
  sign.give_to(decoder);
  const int hung = decoder.ask(task("hang"), 60s).fields.at("process");
  CHECK_THROWS_WITH(decoder.next_reply(50ms), Contains("no answer in 0.05 s"));
  CHECK_FALSE(sign.is_alive());
  CHECK(decoder.ask({}, 60s).fields.at("process").get<int>() != hung);
}

// Wine does not hold a job to its limit.
TEST_CASE("a decoder cannot take more than its memory", "[linux]") {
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
