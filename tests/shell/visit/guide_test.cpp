#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

/// Nobody: it arrives when the test says so.
struct ImaginedParty final : TourParty {
  explicit ImaginedParty(exhibits::Venue& shown) : venue(shown) {}

  void enter(std::string_view scene) override { venue.enter(scene); }
  void glide(const exhibits::GlideRequest& request) override {
    venue.set_focus(request.exhibit);
    on_the_way = true;
  }
  void glide_home() override { venue.set_focus(std::nullopt); }
  camera::Pose pose() const override { return {}; }
  bool gliding() const override { return on_the_way; }
  bool in_headset() const override { return false; }

  exhibits::Venue& venue;
  bool on_the_way = false;
};

struct GuidingNobody : WithAVenue {
  void pass(double seconds) {
    venue.wait_until_loaded();
    guide.advance(seconds);
    venue.update({seconds});
    narrator.update(venue, {}, seconds, 1);
    venue.wait_until_loaded();
  }
  void arrive() {
    party.on_the_way = false;
    pass(0);
  }

  ImaginedParty party{venue};
  Guide guide{venue, party, narrator, true};
};

TEST_CASE_METHOD(GuidingNobody, "a step changes its exhibit and speaks once the party is there") {
  guide.start("round");
  pass(0.1);
  CHECK(venue.focus() == "bowl");
  CHECK(slider() == 1);
  CHECK(speaker->played.empty());
  arrive();
  CHECK(slider() == 2);
  CHECK(speaker->played == std::vector<std::filesystem::path>{"words.wav"});
}

TEST_CASE_METHOD(GuidingNobody, "a timed step waits while it is held, and then changes scene") {
  guide.start("round");
  guide.go(1);
  arrive();
  guide.hold();
  pass(5);
  CHECK(guide.step() == 1);
  guide.resume();
  arrive();
  pass(1.1);
  CHECK(guide.step() == 2);
  CHECK(venue.scene().id == "second");
}

TEST_CASE_METHOD(GuidingNobody, "a tour that was saved on the way makes its change on arrival") {
  guide.start("round");
  const TourState saved = guide.tour_state().value();
  arrive();
  party.on_the_way = true;
  CHECK(guide.restore(saved) == std::nullopt);
  pass(0.1);
  CHECK(slider() == 1);
  arrive();
  CHECK(slider() == 2);
}

TEST_CASE_METHOD(GuidingNobody, "a tour or a step that is no more is not taken up") {
  CHECK(guide.restore({.id = "round", .step = 3}) == "the tour \"round\" has no step 4");
  CHECK(guide.tour() == nullptr);
  CHECK(guide.restore({.id = "square"}).value_or("").starts_with("there is no tour \"square\""));
  CHECK(guide.tour() == nullptr);
}

}  // namespace
}  // namespace vitrine::shell
