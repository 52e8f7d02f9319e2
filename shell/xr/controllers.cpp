#include "shell/xr/controllers.hpp"

#include <fmt/core.h>

#include "shell/process/terminal.hpp"

namespace vitrine::shell::xr {
namespace {

constexpr std::array hand_paths{"/user/hand/left", "/user/hand/right"};
constexpr const char* simple_controller = "/interaction_profiles/khr/simple_controller";

struct ControllerProfile {
  const char* path;
  const char* trigger;
  bool has_stick;
  bool steers_by_pad;
  std::array<const char*, 2> menu{"input/menu/click", "input/menu/click"};  // left, right
};

constexpr std::array<ControllerProfile, 5> controller_profiles{{
    {simple_controller, "input/select/click", false, false},
    {"/interaction_profiles/oculus/touch_controller",
     "input/trigger/value",
     true,
     false,
     {"input/y/click", "input/b/click"}},
    {"/interaction_profiles/valve/index_controller",
     "input/trigger/value",
     true,
     false,
     {"input/b/click", "input/b/click"}},
    {"/interaction_profiles/htc/vive_controller", "input/trigger/value", false, true},
    {"/interaction_profiles/microsoft/motion_controller", "input/trigger/value", true, false},
}};

}  // namespace

Controllers::Controllers(const Instance& instance, XrSession session)
    : session_(session),
      hands_{instance.path(hand_paths[0]), instance.path(hand_paths[1])},
      simple_profile_(instance.path(simple_controller)) {
  const XrActionSetCreateInfo set_info{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "visit", "Visit"};
  check(xrCreateActionSet(instance.get(), &set_info, set_.put()), "xrCreateActionSet");
  aim_ = create_action(XR_ACTION_TYPE_POSE_INPUT, "aim", "Point");
  grip_ = create_action(XR_ACTION_TYPE_POSE_INPUT, "grip", "Hand");
  trigger_ = create_action(XR_ACTION_TYPE_FLOAT_INPUT, "select", "Select and drag");
  stick_ = create_action(XR_ACTION_TYPE_VECTOR2F_INPUT, "stick", "Walk and turn");
  pad_ = create_action(XR_ACTION_TYPE_VECTOR2F_INPUT, "pad", "Trackpad direction");
  pad_press_ =
      create_action(XR_ACTION_TYPE_BOOLEAN_INPUT, "pad_press", "Walk and turn by trackpad");
  menu_ = create_action(XR_ACTION_TYPE_BOOLEAN_INPUT, "menu", "Open and close the menu");
  pulse_ = create_action(XR_ACTION_TYPE_VIBRATION_OUTPUT, "pulse", "Vibration");
  suggest_bindings(instance);

  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    aim_spaces_[hand] = create_space(aim_, hand);
    grip_spaces_[hand] = create_space(grip_, hand);
  }
  XrActionSet set = set_.get();
  const XrSessionActionSetsAttachInfo attach{
      .type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, .countActionSets = 1, .actionSets = &set};
  check(xrAttachSessionActionSets(session, &attach), "xrAttachSessionActionSets");
}

XrAction Controllers::create_action(XrActionType type, const char* name,
                                    const char* description) const {
  XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                          .actionType = type,
                          .countSubactionPaths = 2,
                          .subactionPaths = hands_.data()};
  std::string_view(name).copy(info.actionName, sizeof info.actionName - 1);
  std::string_view(description).copy(info.localizedActionName, sizeof info.localizedActionName - 1);
  XrAction action{};
  check(xrCreateAction(set_.get(), &info, &action), "xrCreateAction");
  return action;
}

void Controllers::suggest_bindings(const Instance& instance) const {
  for (const ControllerProfile& profile : controller_profiles) {
    std::vector<XrActionSuggestedBinding> bindings;
    const auto bind_hand = [&](XrAction action, const char* hand, const char* component) {
      bindings.push_back({action, instance.path(fmt::format("{}/{}", hand, component).c_str())});
    };
    const auto bind = [&](XrAction action, const char* component) {
      for (const char* hand : hand_paths) {
        bind_hand(action, hand, component);
      }
    };
    bind_hand(menu_, hand_paths[0], profile.menu[0]);
    bind_hand(menu_, hand_paths[1], profile.menu[1]);
    bind(aim_, "input/aim/pose");
    bind(grip_, "input/grip/pose");
    bind(trigger_, profile.trigger);
    bind(pulse_, "output/haptic");
    if (profile.has_stick) {
      bind(stick_, "input/thumbstick");
    }
    if (profile.steers_by_pad) {
      bind(pad_, "input/trackpad");
      bind(pad_press_, "input/trackpad/click");
    }
    const XrInteractionProfileSuggestedBinding suggestion{
        .type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .interactionProfile = instance.path(profile.path),
        .countSuggestedBindings = static_cast<std::uint32_t>(bindings.size()),
        .suggestedBindings = bindings.data()};
    // The visitor very likely holds one of the other kinds.
    if (const XrResult result = xrSuggestInteractionProfileBindings(instance.get(), &suggestion);
        XR_FAILED(result)) {
      tell(fmt::format("warning: the OpenXR runtime refused our bindings for {} ({})", profile.path,
                       name_of(result)));
    }
  }
}

Space Controllers::create_space(XrAction pose, std::size_t hand) const {
  const XrActionSpaceCreateInfo info{.type = XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                     .action = pose,
                                     .subactionPath = hands_[hand],
                                     .poseInActionSpace = {{0, 0, 0, 1}, {0, 0, 0}}};
  Space space;
  check(xrCreateActionSpace(session_, &info, space.put()), "xrCreateActionSpace");
  return space;
}

std::array<ControllerInput, 2> Controllers::read(const PlayArea& area, XrTime time) const {
  const XrActiveActionSet active{set_.get(), XR_NULL_PATH};
  const XrActionsSyncInfo info{
      .type = XR_TYPE_ACTIONS_SYNC_INFO, .countActiveActionSets = 1, .activeActionSets = &active};
  if (check(xrSyncActions(session_, &info), "xrSyncActions") == XR_SESSION_NOT_FOCUSED) {
    return {};
  }
  return {read_hand(0, area, time), read_hand(1, area, time)};
}

ControllerInput Controllers::read_hand(std::size_t hand, const PlayArea& area, XrTime time) const {
  const auto state_of = [&](XrAction action, auto get_state, auto state) {
    const XrActionStateGetInfo info{
        .type = XR_TYPE_ACTION_STATE_GET_INFO, .action = action, .subactionPath = hands_[hand]};
    check(get_state(session_, &info, &state), "xrGetActionState");
    return state;
  };

  // A trigger that is withheld reads zero, which must not pass for letting go of it.
  const auto trigger =
      state_of(trigger_, xrGetActionStateFloat, XrActionStateFloat{XR_TYPE_ACTION_STATE_FLOAT});
  if (trigger.isActive == XR_FALSE) {
    return {};
  }
  // A thumb rests on a trackpad, so it steers only while it presses.
  const auto pad_press = state_of(pad_press_, xrGetActionStateBoolean,
                                  XrActionStateBoolean{XR_TYPE_ACTION_STATE_BOOLEAN});
  const auto stick =
      state_of(pad_press.currentState == XR_TRUE ? pad_ : stick_, xrGetActionStateVector2f,
               XrActionStateVector2f{XR_TYPE_ACTION_STATE_VECTOR2F});
  const auto menu =
      state_of(menu_, xrGetActionStateBoolean, XrActionStateBoolean{XR_TYPE_ACTION_STATE_BOOLEAN});
  XrInteractionProfileState profile{XR_TYPE_INTERACTION_PROFILE_STATE};
  check(xrGetCurrentInteractionProfile(session_, hands_[hand], &profile),
        "xrGetCurrentInteractionProfile");
  const PlayArea::Location aim = area.find(aim_spaces_[hand].get(), time);
  return {.aim = aim.pose,
          .grip = area.locate(grip_spaces_[hand].get(), time),
          .trigger = trigger.currentState,
          .stick = {stick.currentState.x, stick.currentState.y},
          .menu = menu.currentState == XR_TRUE,
          .tracked = aim.tracked,
          .simple = profile.interactionProfile == simple_profile_};
}

void Controllers::pulse(std::size_t hand, float strength) const {
  constexpr XrDuration tick_nanoseconds = 15'000'000;
  const XrHapticActionInfo info{
      .type = XR_TYPE_HAPTIC_ACTION_INFO, .action = pulse_, .subactionPath = hands_.at(hand)};
  const XrHapticVibration vibration{.type = XR_TYPE_HAPTIC_VIBRATION,
                                    .duration = tick_nanoseconds,
                                    .frequency = XR_FREQUENCY_UNSPECIFIED,
                                    .amplitude = strength};
  // Unchecked: a tick that cannot be sent is no reason to leave, and the next frame tells of a
  // loss.
  xrApplyHapticFeedback(session_, &info, reinterpret_cast<const XrHapticBaseHeader*>(&vibration));
}

}  // namespace vitrine::shell::xr
