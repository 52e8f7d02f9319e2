#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "camera/mover.hpp"

namespace vitrine::shell {

/// The keys that mean something, named by their place on a US keyboard, whatever the layout.
enum class Key {
  w,
  a,
  s,
  d,
  q,
  e,
  up,
  down,
  left,
  right,
  shift,
  space,
  control,
  escape,
  enter,
  tab,
  backspace,
  erase,
  home,
  end,
  page_up,
  page_down,
  grave,
  f1,
  f11,
  f12,
  count
};

class KeySet {
 public:
  void set(Key key, bool held) { keys_.set(static_cast<std::size_t>(key), held); }
  bool has(Key key) const { return keys_.test(static_cast<std::size_t>(key)); }

 private:
  std::bitset<static_cast<std::size_t>(Key::count)> keys_;
};

/// A key that went down, or text that was typed or pasted. They share one list to keep their order.
struct Keystroke {
  std::optional<Key> key;
  std::string text;  // UTF-8
  bool repeat = false;
};

struct KeyboardInput {
  KeySet held;  // includes a key that was tapped within the frame
  std::vector<Keystroke> strokes;
};

struct MouseInput {
  std::optional<glm::vec2> position;  // pixels from the top left; absent outside the window
  glm::vec2 motion{0};                // since the last frame, in window units, +Y down
  float wheel = 0;                    // notches away from the visitor; may be a fraction
  bool left = false;
  bool right = false;
  bool captured = false;
  bool interrupted = false;  // a press was taken away, as by a loss of focus, and is no click
};

/// A place in the play area: metres, +Y up, the floor at y = 0. As in OpenXR, it looks down its own
/// -Z.
struct TrackedPose {
  glm::vec3 position{0};
  glm::quat orientation{1, 0, 0, 0};

  glm::mat4 matrix() const {
    glm::mat4 matrix = glm::mat4_cast(orientation);
    matrix[3] = glm::vec4(position, 1);
    return matrix;
  }
};

struct EyeInput {
  TrackedPose pose;
  // Tangents of the angles to the four edges, as in render::View.
  float left = -1;
  float right = 1;
  float down = -1;
  float up = 1;
};

struct ControllerInput {
  std::optional<TrackedPose> aim;   // to point with; absent while off or not tracked
  std::optional<TrackedPose> grip;  // to draw the controller at
  float trigger = 0;                // 0 to 1
  glm::vec2 stick{0};               // -1 to 1, +X right and +Y forward, with no dead zone applied
  bool menu = false;                // the button that opens the menu is down
};

/// A bare hand's joints in the play area, in the order of OpenXR's `XrHandJointEXT`.
using HandInput = std::array<glm::vec3, 26>;

struct HeadsetInput {
  std::optional<TrackedPose> head;             // absent while not tracked, and then so are the eyes
  std::array<EyeInput, 2> eyes;                // left, right
  std::array<ControllerInput, 2> controllers;  // left, right
  std::array<std::optional<HandInput>, 2> hands;  // left, right; absent while not tracked
  bool focused = false;    // false while the runtime keeps the input to itself
  bool recentred = false;  // the play area has just moved, and the visitor has not
  std::string state;       // OpenXR's session state, in lower case
};

/// All that the devices, or a script, tell one frame.
struct Input {
  double seconds = 0;  // since the last frame; in a headset, between predicted display times
  glm::ivec2 size{1};  // of the picture, in pixels
  KeyboardInput keyboard;
  MouseInput mouse;
  std::optional<HeadsetInput> headset;
  std::optional<camera::MoveInput> scripted;  // a replay's, in place of every device's
};

}  // namespace vitrine::shell
