#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "camera/first_person_rig.hpp"
#include "shell/room/figure.hpp"

namespace vitrine::room {

/// What a session cannot do. `what()` says why, for the visitor.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where this visitor is, as their mode has it.
struct Presence {
  std::string_view scene;
  camera::Pose eye;                          // Mode::pose
  const camera::MoveState* body = nullptr;   // Mode::body
  camera::FirstPersonRig* walker = nullptr;  // Mode::walker
  Hands hands;
  std::optional<Beam> pointer;  // only a presenter's is sent
};

/// A client's side of a shared visit, without sockets or a clock. The program, the hosting window
/// and the browser each own one. In each frame, the owner passes on the messages that have come,
/// acts on the events, calls `advance`, advances its mode, and sends what is outgoing.
///
/// An event is an object whose "event" is one of these:
///   joined    name, presenter, returned
///   dropped   the connection is lost, and the session is trying again
///   ended     reason, text: go on alone. The reasons are "host_left", "unreachable", "removed",
///             "full", "locked", "version", "malformed", "replaced" and "left"
///   reload    revision: fetch the exhibition again
///   following on: it has changed, by the visitor's choice or the presenter's
///   scene     scene: enter it
///   change    change: an ExhibitChange to apply
///   goto      exhibit: glide to this visitor's own viewpoint of it
///   glide     exhibit, spot [x, z], target [x, y, z], raised_eye: a GlideRequest to carry out
///   tour      tour, step: the presenter's, or nulls. Show it; the other events do the leading
///   invited   on: ask a headset's wearer whether to go to the presenter; `follow(true)` says yes
///   place     x, y, z, yaw (radians): a wearer has walked through a wall, so put them back
///   question  question: {number, text, choices, scene, exhibit}, or null when it is over
///   results   results: {counts, points, exhibit} to show in the scene, or null to show none
///   unshared  exhibit: tell the presenter that its state is too large for followers to be sent
class Session {
 public:
  /// `token` is 16 to 64 random characters, and whoever has it can return as this visitor. An empty
  /// name becomes "Visitor 7", and one that is taken gets a number.
  Session(std::string name, std::string token);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// True once each time that the owner should drop any connection that it has and open a new one:
  /// at first, and at growing intervals after a loss. The owner answers with one of the next two.
  bool take_dial();
  void connected();
  void disconnected();
  /// It never throws. Send what is outgoing afterwards too, which keeps a hidden page in the visit.
  void receive(std::string_view message);
  std::vector<std::string> take_outgoing();
  /// Says goodbye, which frees the visitor's place and name.
  void leave();

  /// Before the mode advances, and after any change of scene or mode. `seconds` is real time. From
  /// now on `walker` walks on the host's ground by the host's settings, and is corrected.
  void advance(double seconds, const Presence& presence);
  /// For a host that only serves, and so has no figure.
  void advance(double seconds);
  std::vector<nlohmann::json> take_events();

  /// The nearest others in this scene, faded where they would hide a piece or fill the view.
  std::vector<Figure> figures(const camera::Pose& eye, std::span<const Piece> pieces) const;
  /// {connected, ended, name, presenter, leading, following, invited, pending, corrections, hash,
  /// revision, locked, gathered, present, question, answered, results}
  nlohmann::json status() const;
  /// [{name, scene, following, presenter}] of everyone else.
  nlohmann::json roster() const;
  bool is_connected() const;
  bool is_presenter() const;
  bool is_following() const;

  /// After a reload: a follower gets the presenter's scene, changes and view again. Unlike
  /// `follow`, it does not accept an invitation.
  void catch_up();

  // These throw Refusal.
  /// Walking off in first person stops following by itself. Call it with false also when a follower
  /// turns an orbit, glides, or changes an exhibit or the scene for themselves.
  void follow(bool on);
  /// `status` has the name that the host makes of it.
  void rename(std::string_view name);
  void answer(std::size_t choice);       // from 1
  void answer(const glm::dvec3& point);  // in the world with the exhibit at rest

  /// The presenter's visit, as `state_json` writes it. Only what has changed is sent, so call it
  /// often: ten times a second is enough. It does nothing for a visitor.
  void present(const nlohmann::json& state);
  // These are a presenter's, and throw Refusal.
  /// Of several presenters, the last to gather or to stop following leads.
  void gather();
  void set_free();
  /// With no choices, the answer is a point on `exhibit`.
  void ask(std::string_view text, const std::vector<std::string>& choices,
           std::string_view exhibit);
  void show_answers();
  void end_question();
  /// {question, counts, points, answers: [{name, choice} or {name, point}]}, a quarter of a second
  /// old at most.
  nlohmann::json answers() const;
  void remove(std::string_view name);
  void lock(bool on);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace vitrine::room
