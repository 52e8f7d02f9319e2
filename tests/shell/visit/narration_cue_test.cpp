#include "shell/narration/narration_cue.hpp"

#include <vector>

#include "tests/support/catch.hpp"

namespace vitrine::shell::audio {
namespace {

// A visitor who faces -Z, in a hall of three narrated pieces.
struct NarratedHall {
  std::vector<exhibits::Narration> pieces{{"near", "near.ogg", {0, 1, -2}},
                                          {"far", "far.ogg", {20, 1, -2}},
                                          {"shy", "shy.ogg", {40, 1, -2}, false}};
  NarrationCue cue;
  Listener listener;
  std::optional<std::string> focus;
  bool walled_off = false;

  // What happened in that time, such as "leave far " for a fade and then a start.
  std::string stand(float x, float z, int frames = 60) {
    listener.world_from_head[3] = {x, 1.7F, z, 1};
    std::string story;
    for (int frame = 0; frame < frames; ++frame) {
      const auto change = cue.update(pieces, listener, focus, 1.0 / 60,
                                     [this](const exhibits::Narration&) { return !walled_off; });
      story += change.leave ? "leave " : "";
      story += change.start != nullptr ? change.start->exhibit + " " : "";
    }
    return story;
  }

  std::string glide(const std::string& exhibit, float x, float z) {
    focus = exhibit;
    listener.gliding = true;
    const std::string on_the_way = stand(x, z);
    listener.gliding = false;
    ++listener.arrivals;
    return on_the_way + "| " + stand(x, z);
  }
};

TEST_CASE_METHOD(NarratedHall, "The start is silent, even in front of a piece") {
  CHECK(stand(0, 0, 600).empty());
}

TEST_CASE_METHOD(NarratedHall,
                 "A narration starts as the glide ends, and fades as the next begins") {
  stand(10, 5);
  CHECK(glide("near", 0, 0) == "| near ");
  CHECK(glide("far", 20, 0) == "leave | far ");
  CHECK(glide("a piece with no sound", 20, 0) == "leave | ");
}

TEST_CASE_METHOD(NarratedHall, "Walking up starts a narration once, and walking away ends it") {
  stand(10, 5);
  CHECK(stand(20, 0, 600) == "far ");
  CHECK(stand(20, 1.5F).empty());
  CHECK(stand(20, 3) == "leave ");
  CHECK(stand(20, 0) == "far ");
}

TEST_CASE_METHOD(NarratedHall, "Stepping back from a viewpoint does not end a narration") {
  stand(10, 5);
  glide("near", 0, 3);
  focus.reset();
  CHECK(stand(0, 4).empty());
  CHECK(stand(0, 5) == "leave ");
}

TEST_CASE_METHOD(NarratedHall,
                 "A piece that is passed, behind the visitor or walled off is silent") {
  stand(10, 5);
  CHECK(stand(0, 0, 10).empty());
  CHECK(stand(0, -3).empty());
  walled_off = true;
  CHECK(stand(0, 0).empty());
}

TEST_CASE_METHOD(NarratedHall, "Without autoplay a piece speaks at the second click") {
  stand(10, 5);
  CHECK(stand(40, 0).empty());
  CHECK(glide("shy", 40, 0) == "| ");
  CHECK(glide("shy", 40, 0) == "| shy ");
}

}  // namespace
}  // namespace vitrine::shell::audio
