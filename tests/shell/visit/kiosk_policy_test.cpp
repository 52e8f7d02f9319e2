#include "shell/kiosk/kiosk_policy.hpp"

#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

using config::Setting;

struct AtAKiosk : WithAVisitor {
  void idle(double seconds, bool being_said = false) {
    kiosk.advance({.seconds = seconds}, being_said, false);
  }

  Bindings bindings;
  Menu menu{typesetter, settings, {}};
  std::vector<VisitState> restored;
  KioskPolicy kiosk{{settings, bindings, visitor, guide, menu,
                     [this](const VisitState& state) { restored.push_back(state); }},
                    {settings, bindings, "cy", "round"}};
  double patience = settings[Setting::kiosk_idle];
};

TEST_CASE_METHOD(AtAKiosk, "a kiosk that is left alone restores its opening state, once") {
  REQUIRE_FALSE(settings.set(Setting::cl_volume, 0.25));
  REQUIRE_FALSE(settings.set(Setting::r_quality, 0));
  menu.open();
  idle(patience - 1);
  CHECK(restored.empty());
  idle(2);
  idle(2 * patience);
  REQUIRE(restored.size() == 1);
  CHECK(restored[0].language == "cy");
  CHECK(restored[0].scene == "first");
  CHECK_FALSE(restored[0].view);
  CHECK(restored[0].exhibits.empty());
  CHECK(settings[Setting::cl_volume] == config::Settings()[Setting::cl_volume]);
  CHECK(settings[Setting::r_quality] == 0);
  CHECK_FALSE(menu.is_open());
}

TEST_CASE_METHOD(AtAKiosk, "a kiosk waits for a narration to end") {
  idle(2 * patience, true);
  CHECK(restored.empty());
}

TEST_CASE_METHOD(AtAKiosk, "a kiosk loops its tour until somebody comes") {
  idle(patience);
  CHECK(guide.state() == Guide::State::leading);
  CHECK(guide.step_seconds());
  kiosk.notice_use();
  CHECK(guide.state() == Guide::State::held);
  CHECK_FALSE(kiosk.attendance().resting());
}

}  // namespace
}  // namespace vitrine::shell
