#pragma once

#include <optional>
#include <vector>

#include "shell/room/figure.hpp"
#include "shell/room/protocol/notes.hpp"

namespace vitrine::room {

/// What following means. It keeps the presenter's state, and says in a session's events how a
/// visitor gets there.
class Follower {
 public:
  struct Outlook {
    std::string_view scene;
    Stance stance = Stance::orbit;
    camera::Pose eye;
  };

  /// These throw Malformed.
  void replace_state(const Json& state);
  void take_patch(const Json& patch);

  bool is_on() const { return on_; }
  bool is_invited() const { return invited_; }
  /// Turning it on brings all of the presenter's state again.
  void turn(bool on);
  /// A headset's wearer may be carried, once.
  void consent() { consented_ = true; }
  /// Brings the present state, even to one who does not follow.
  void catch_up() { catching_up_ = !state_.empty(); }
  bool is_catching_up() const { return catching_up_; }
  void tell_again();

  void lead(double seconds, const Outlook& outlook, std::vector<Json>& events);

 private:
  struct View {
    camera::Pose eye;
    std::optional<double> distance;  // to an orbit's centre
    std::string focus;
    Json glide;          // the event for the one under way, or null
    glm::dvec2 goal{0};  // where that ends, or else where the eye is
  };
  /// What this visitor has been told in their present scene.
  struct Told {
    std::string scene;
    Json exhibits = Json::object();
    bool exhibits_current = false;
    std::optional<View> view;
  };

  void read_view();
  bool lead_to_scene(const Outlook& outlook, std::vector<Json>& events);
  void lead_exhibits(std::vector<Json>& events);
  void lead_screen(Stance stance, std::vector<Json>& events);
  bool lead_wearer(const Outlook& outlook, std::vector<Json>& events);

  Json state_ = Json::object();
  std::optional<View> view_;
  double rested_ = 0;  // seconds since the view changed
  bool on_ = false;
  bool catching_up_ = false;
  bool consented_ = false;
  bool invited_ = false;
  Told told_;
  Json told_tour_{{"event", "tour"}, {"tour", nullptr}, {"step", nullptr}};
  std::string told_scene_;
  double waited_ = 0;  // seconds since the latest change of scene or glide was asked for
};

}  // namespace vitrine::room
