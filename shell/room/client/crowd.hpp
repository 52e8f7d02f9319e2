#pragma once

#include <deque>
#include <map>
#include <span>

#include "shell/room/protocol/messages.hpp"
#include "shell/room/protocol/notes.hpp"

namespace vitrine::room {

/// A snapshot may be this late without a figure stopping.
inline constexpr double ticks_for_jitter = 5;

/// One person's recent postures, each with the server's tick at which it is to be shown.
class Track {
 public:
  void add(double tick, double now, std::string_view posture);
  bool empty() const { return count_ == 0; }
  Posture at(double now) const;
  Posture latest() const { return samples_[count_ - 1].posture(); }

 private:
  struct Sample {
    double due = 0;
    std::array<char, longest_posture> bytes{};  // most are never drawn, so none is read until it is

    Posture posture() const;
  };
  Posture between_samples(double now) const;

  std::array<Sample, 6> samples_;
  std::size_t count_ = 0;
  double last_tick_ = 0;
};

/// Everyone else, a little in the past.
class Crowd {
 public:
  struct Person {
    std::string name;
    std::string scene;
    bool following = false;
    bool presenter = false;
    Track track;

    /// A headless host that only serves stands in no scene, and is nobody to list or follow.
    bool is_present() const { return !presenter || !scene.empty(); }
  };

  std::size_t count_present() const;

  /// These throw Malformed.
  void take_roster(const Json& rows, VisitorId own);
  /// The rest of a snapshot, from the pointer on.
  void take_snapshot(std::uint32_t tick, ByteReader& reader);
  void advance(double seconds);

  const std::map<VisitorId, Person>& people() const { return people_; }
  /// The nearest, and always the leader.
  std::vector<Figure> figures(const Ground& ground, VisitorId leader,
                              const camera::Pose& eye) const;

 private:
  std::optional<Beam> pointer() const;

  std::map<VisitorId, Person> people_;
  double now_ = 0;  // the tick of a snapshot that arrives now
  std::deque<std::pair<double, std::optional<Beam>>> beams_;  // each with when it is due
};

}  // namespace vitrine::room
