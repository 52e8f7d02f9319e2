#include "shell/controls/bindings.hpp"

#include "shell/desktop/controls.hpp"
#include "shell/input/keyboard.hpp"
#include "shell/modes/walking_keys.hpp"
#include "tests/support/catch.hpp"

using namespace vitrine;
using namespace vitrine::shell;

namespace {

Action meaning_of(const Bindings& bindings, std::string_view key,
                  config::Profile profile = config::Profile::museum) {
  return bindings.action_of(key_named(key).value(), config::Settings(profile));
}

}  // namespace

TEST_CASE("every action has a key, and every usual key's name reads back") {
  for (const config::Profile profile : {config::Profile::museum, config::Profile::classic}) {
    for (const ActionInfo& info : all_actions()) {
      const std::vector<Key> keys = Bindings().keys_of(info.action, config::Settings(profile));
      CHECK_FALSE(keys.empty());
      for (const Key key : keys) {
        CHECK(key_named(key_name(key)) == key);
      }
    }
  }
  CHECK(key_named("page up") == Key::page_up);
  CHECK(key_named("RIGHT SHIFT") == key_named("Shift"));
  CHECK_FALSE(key_named(" "));
}

TEST_CASE("a chosen key replaces the action's usual ones and is taken from any other action") {
  config::KeyBindings chosen{{"jump", {"s", "J"}}};
  rebind(chosen, action_named("FORWARD"), std::vector{*key_named("S"), *key_named("Pad Y")});
  const Bindings bindings(chosen);
  CHECK(bindings.problems().empty());
  CHECK(meaning_of(bindings, "S") == Action::forward);
  CHECK(meaning_of(bindings, "S", config::Profile::classic) == Action::forward);
  CHECK(meaning_of(bindings, "pad y") == Action::forward);
  CHECK(meaning_of(bindings, "W") == Action::none);
  CHECK(meaning_of(bindings, "J") == Action::jump);

  rebind(chosen, action_named("forward"), std::nullopt);
  CHECK(meaning_of(Bindings(chosen), "W") == Action::forward);
  CHECK(meaning_of(Bindings(chosen), "S") == Action::back);
}

TEST_CASE("a slip in the bindings is named, and leaves the usual keys") {
  const Bindings bindings(
      {{"back", {"Escape"}}, {"forward", {"Spcae"}}, {"jupm", {"J"}}, {"zoom", {}}});
  REQUIRE(bindings.problems().size() == 3);
  CHECK(bindings.problems()[0].find("cannot be bound") != std::string::npos);
  CHECK(bindings.problems()[1].find("did you mean \"Space\"") != std::string::npos);
  CHECK(bindings.problems()[2].find("did you mean \"jump\"") != std::string::npos);
  CHECK(meaning_of(bindings, "W") == Action::forward);
  CHECK(meaning_of(bindings, "Z") == Action::none);
}

TEST_CASE("help names the bound keys of the device in use") {
  const Bindings bindings(config::KeyBindings{{"forward", {"I"}}, {"help", {}}});
  const config::Settings settings;
  Situation now{.bindings = bindings, .settings = settings, .on_foot = true};
  CHECK(list_controls(now).front() == Control{"I A S D", "Walk"});
  CHECK(controls_hint(now) == "Click to look round  ·  I A S D to walk");
  now.device = Device::gamepad;
  CHECK(controls_hint(now).find("LB RB for pieces") != std::string::npos);
}

TEST_CASE("sticks that drift by a tenth ask for nothing") {
  const config::Settings settings;
  Input input{.gamepad = {.left_stick = {0.1F, -0.1F}, .right_stick = {-0.1F, 0.1F}}};
  input.intent = Bindings().intent_of(input, settings);
  CHECK(input.intent.look == glm::dvec2(0));
  CHECK_FALSE(move_input_of(input, settings).moves());
  input.gamepad.left_stick = {0, 1};
  CHECK(move_input_of(input, settings).forward == 1);
}
