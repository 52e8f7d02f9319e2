#include <cstdlib>
#include <new>

#include "exhibits/kinds/registry.hpp"
#include "shell/visit/visit.hpp"
#include "tests/shell/visit/parts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace {

std::size_t& allocations_on_this_thread() {
  thread_local std::size_t count = 0;
  return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory)
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations_on_this_thread();
  return std::malloc(std::max<std::size_t>(bytes, 1));
}
void* operator new(std::size_t bytes) {
  void* memory = operator new(bytes, std::nothrow);
  return memory != nullptr ? memory : throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc, cppcoreguidelines-owning-memory)

namespace vitrine::shell {
namespace {

constexpr std::string_view walled_in = R"(languages = ["en", "cy"]
floor = { size = [12, 12] }
visitor = { position = [0, 0], yaw = 0 }
obstacle = [{ position = [0, 1], size = [8, 1] }]
[[exhibit]]
id = "a-name-too-long-to-lie-in-a-string"
formula = 'z = a x^2'
resolution = 8
position = [0, -4]
[[tour]]
id = "a-tour-too-long-to-lie-in-a-string"
step = [{ text = "Its words stay on the bar.", seconds = 600 }]
)";

TEST_CASE("a steady frame allocates nothing") {
  const std::string mode = GENERATE("orbit", "fps", "vr");
  const bool kiosk = GENERATE(false, true);
  CAPTURE(mode, kiosk);
  const tests::ScratchFolder folder;
  config::Diagnostics diagnostics;
  const exhibits::Typesetter typesetter;
  Visit visit(exhibits::read_exhibition(folder.write("show.toml", walled_in), diagnostics).value(),
              typesetter, {.headless = true, .kiosk = kiosk}, make_mode(mode), bare_equipment(),
              {});
  visit.guide().start("");
  Input input{.seconds = camera::tick_seconds,
              .size = {1280, 720},
              .mouse = {.position = glm::vec2(640, 360)}};
  if (mode == "vr") {
    input.headset = {.head = TrackedPose{{0, 1.6F, 0}}, .focused = true, .state = "focused"};
    input.headset->controllers[0].aim = input.headset->controllers[0].grip = TrackedPose{{0, 1, 0}};
  }
  render::DrawList list;
  const auto allocations_in = [&](int frames) {
    const std::size_t before = allocations_on_this_thread();
    for (int frame = 0; frame < frames; ++frame) {
      visit.advance(input);
      visit.draw(list);
    }
    return allocations_on_this_thread() - before;
  };
  const auto settle = [&] {
    const std::size_t count = allocations_in(90);
    visit.finish_loading();
    allocations_in(2);
    return count;
  };
  CHECK(settle() > 0);
  CHECK(allocations_in(30) == 0);
  if (visit.on_foot()) {
    input.scripted = camera::MoveInput{.forward = 1};  // into the obstacle
    settle();
    CHECK(allocations_in(30) == 0);
  }
}

}  // namespace
}  // namespace vitrine::shell
