#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "camera/pose.hpp"
#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/signs/transcript.hpp"
#include "shell/state/visit_state.hpp"
#include "shell/tour/tour_party.hpp"

namespace vitrine::shell {

class Visit;
namespace audio {
class Narrator;
}

/// Leads a party through one of its exhibition's tours.
class Guide {
 public:
  enum class State {
    idle,
    leading,
    held,      // the visitor has taken over, so the step's time stands still
    left,      // and has gone elsewhere
    finished,  // past the last step, which going back shows again
  };

  /// Where time passes only by script, a step in another scene waits for that scene's pieces.
  Guide(exhibits::Venue& venue, TourParty& party, audio::Narrator& narrator, bool scripted_time)
      : venue_(venue), party_(party), narrator_(narrator), scripted_time_(scripted_time) {}
  /// Leads that visit's visitor. It is defined in packaging/compat.
  Guide(Visit& visit, audio::Narrator& narrator, bool scripted_time);

  /// From now on a visitor who walks off ends the tour, and a headset's wearer is never timed.
  void serve_kiosk() { in_kiosk_ = true; }

  /// An empty id is the first tour's. Throws CommandError if there is none such.
  void start(std::string_view id);
  /// Starts it, gives every step a time, and goes round until somebody takes over.
  void loop(std::string_view id);
  /// These three throw CommandError while it is idle. Steps count from 0.
  void next();
  void back();
  void go(std::size_t step);
  void hold();
  /// Holds, and falls silent.
  void pause();
  /// Shows the present step again from its start.
  void resume() { go(step_); }
  void stop();

  /// Once a frame, after the camera has moved.
  void advance(double seconds);
  /// Call it as soon as the venue has a new reading, which may have changed or lost the tour.
  void revise(bool keep_visitors_changes);

  /// Nothing while it is idle or finished.
  std::optional<TourState> tour_state() const;
  /// Takes up a tour where the party stands, and stages it. Returns why it cannot, or nothing.
  std::optional<std::string> restore(const TourState& state);
  /// Shows the step of a tour that somebody else leads: it moves nobody and changes nothing. Call
  /// it in every frame. A step that the exhibition lacks is passed over.
  void accompany(const std::string& id, std::size_t step);

  State state() const { return state_; }
  /// Null while it is idle or finished.
  const exhibits::Tour* tour() const;
  std::size_t step() const { return step_; }
  /// How long the present step lasts, or nothing if it waits.
  std::optional<double> step_seconds() const;
  /// What is being said just now.
  const std::string& subtitle() const { return subtitle_; }
  /// Grows whenever any of the above has changed.
  unsigned changes() const { return changes_; }

 private:
  const exhibits::Tour& present_tour() const;
  const exhibits::TourStep& present_step() const { return present_tour().steps[step_]; }
  void set_state(State state);
  const exhibits::NarrationSpec& narration() const;
  void take_up(std::size_t index);
  void begin(std::string_view id, bool loops);
  void when_prepared(const std::string& scene, const std::function<void()>& then);
  void show(std::size_t index, bool onward);
  void show_now(std::size_t index, bool onward);
  void travel(bool same_place);
  void stage(double seconds);
  void narrate();
  void follow_narration();
  bool visitor_has_left() const;

  exhibits::Venue& venue_;
  TourParty& party_;
  audio::Narrator& narrator_;
  bool scripted_time_;
  bool in_kiosk_ = false;
  State state_ = State::idle;
  std::string tour_id_;
  std::size_t step_ = 0;
  // The step's place and sound, to tell whether a reload has changed them.
  std::string scene_;
  std::string exhibit_;
  std::filesystem::path sound_;
  bool looping_ = false;
  bool staging_due_ = false;
  std::optional<camera::Pose> arrived_at_;
  double seconds_there_ = 0;
  exhibits::Transcript transcript_{""};
  std::string subtitle_;
  unsigned changes_ = 0;
  unsigned requests_ = 0;  // a step that waits for its scene is dropped when this grows
};

/// Why the exhibition cannot give the tour `id`, and what to do; or nothing if it can.
std::optional<std::string> tour_problem(const exhibits::Exhibition& exhibition,
                                        std::string_view id);

}  // namespace vitrine::shell
