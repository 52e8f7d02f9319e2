#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "camera/mover.hpp"
#include "shell/input/intent.hpp"

namespace vitrine::shell {

/// A key by its place, whatever the layout, or a gamepad's button. Every USB usage number is a key,
/// as it is one of SDL's scancodes; those with a fixed meaning in text are named here.
enum class Key : std::uint16_t {
  enter = 40,
  escape = 41,
  backspace = 42,
  tab = 43,
  grave = 53,
  f1 = 58,
  f12 = 69,
  home = 74,
  page_up = 75,
  erase = 76,
  end = 77,
  page_down = 78,
  right = 79,
  left = 80,
  down = 81,
  up = 82,
  first_pad_button = 512,
  count = 529
};

inline bool is_pad_button(Key key) {
  return key >= Key::first_pad_button;
}

using KeySet = EnumSet<Key>;

/// A key that went down, or text that was typed or pasted. They share one list to keep their order.
struct Keystroke {
  std::optional<Key> key;
  std::string text;  // UTF-8
  bool repeat = false;
  bool shift = false;
  char command = 0;  // with Ctrl, the small letter on the key in the visitor's layout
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

struct GamepadInput {
  glm::vec2 left_stick{0};  // -1 to 1, +X right and +Y forward, with no dead zone applied
  glm::vec2 right_stick{0};
};

/// A finger that landed, moved or was lifted.
struct Touch {
  std::int64_t finger = 0;
  std::optional<glm::vec2> position;  // pixels from the top left; absent once lifted
  bool landed = false;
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

/// The angle through which one would turn to face as the other does.
inline float degrees_between(const TrackedPose& one, const TrackedPose& other) {
  const glm::quat turn = glm::conjugate(one.orientation) * other.orientation;
  const float sine = glm::length(glm::vec3(turn.x, turn.y, turn.z));
  return glm::degrees(2 * glm::atan(sine, glm::abs(turn.w)));
}

struct EyeInput {
  TrackedPose pose;
  // Tangents of the angles to the four edges, as in render::View.
  float left = -1;
  float right = 1;
  float down = -1;
  float up = 1;
};

struct ControllerInput {
  std::optional<TrackedPose> aim;   // to point with; absent while off or lost
  std::optional<TrackedPose> grip;  // to draw the controller at
  float trigger = 0;                // 0 to 1
  glm::vec2 stick{0};               // -1 to 1, +X right and +Y forward, with no dead zone applied
  bool menu = false;                // the button that opens the menu is down
  bool tracked = true;              // false while its position is only the last known, or a guess
  bool simple = false;  // OpenXR's simple controller, as which some runtimes report a bare hand
};

/// A bare hand's joints in the play area, in the order of OpenXR's `XrHandJointEXT`.
using HandInput = std::array<glm::vec3, 26>;

struct HeadsetInput {
  std::optional<TrackedPose> head;             // absent while not tracked, and then so are the eyes
  std::array<EyeInput, 2> eyes;                // left, right
  std::array<ControllerInput, 2> controllers;  // left, right
  std::array<std::optional<HandInput>, 2> hands;  // left, right; absent while not tracked
  bool focused = false;        // false while the runtime keeps the input to itself
  bool recentred = false;      // the play area has just moved, and the visitor has not
  std::string state;           // OpenXR's session state, in lower case
  glm::ivec2 eye_size{0};      // of each eye's picture, in pixels
  bool present = true;         // false while the headset's own sensor finds nobody in it
  bool floor_guessed = false;  // the runtime knows no floor, so heights mean nothing
};

/// In metres, of a wearer whose height cannot be known.
inline constexpr float assumed_eye_height = 1.6F;

/// All that the devices, or a script, tell one frame.
struct Input {
  double seconds = 0;  // since the last frame; in a headset, between predicted display times
  glm::ivec2 size{1};  // of the picture, in pixels
  KeyboardInput keyboard;
  MouseInput mouse;
  GamepadInput gamepad;
  std::vector<Touch> touches;
  bool touches_lost = false;  // as by a loss of focus
  std::optional<HeadsetInput> headset;
  std::optional<camera::MoveInput> scripted;  // a replay's, in place of every device's
  Intent intent;                              // the visit fills it in, for its mode
  std::vector<std::string> dropped;           // the paths of files let go on the window, in UTF-8
  float coarsening = 1;                       // times the allowed error, while frames run late
};

}  // namespace vitrine::shell
