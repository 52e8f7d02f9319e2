#include "shell/room/client/crowd.hpp"

#include <algorithm>

#include "shell/room/client/courtesy.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {

std::size_t Crowd::count_present() const {
  return std::ranges::count_if(people_, [](const auto& each) { return each.second.is_present(); });
}

void Crowd::take_roster(const Json& rows, VisitorId own) {
  for (const Json& row : rows) {
    const auto id = static_cast<VisitorId>(count_in(row.at(0)));
    if (row.size() == 1 || id == own) {
      people_.erase(id);
      continue;
    }
    Person told{plain_line(row.at(1).get<std::string>(), longest_name), row.at(2), row.at(3),
                row.at(4)};
    Person& person = people_[id];
    if (person.name == told.name && person.scene == told.scene) {
      told.track = person.track;
    }
    person = std::move(told);
  }
}

void Crowd::take_snapshot(std::uint32_t tick, ByteReader& reader) {
  constexpr double lost_track = ticks_per_second / 2.0;
  constexpr double pull = 0.05;
  constexpr std::size_t beams_kept = 6;
  now_ += (tick - now_) * (std::abs(tick - now_) > lost_track ? 1 : pull);
  beams_.emplace_back(tick + ticks_for_jitter + ticks_per_snapshot, read_beam(reader));
  if (beams_.size() > beams_kept) {
    beams_.pop_front();
  }
  while (!reader.rest().empty()) {
    const auto person = people_.find(static_cast<VisitorId>(reader.whole(2)));
    const std::string_view posture = take_posture(reader);
    if (person != people_.end()) {
      person->second.track.add(tick, now_, posture);
    }
  }
}

void Crowd::advance(double seconds) {
  now_ += seconds * ticks_per_second;
}

std::optional<Beam> Crowd::pointer() const {
  const auto next =
      std::ranges::find_if(beams_, [this](const auto& beam) { return beam.first > now_; });
  if (next == beams_.begin()) {
    return beams_.empty() ? std::nullopt : next->second;
  }
  const auto& [due, from] = *std::prev(next);
  if (next == beams_.end() || !from || !next->second || next->second->exhibit != from->exhibit) {
    return from;
  }
  const double share = (now_ - due) / (next->first - due);
  return Beam{glm::mix(from->from, next->second->from, share),
              glm::mix(from->to, next->second->to, share), from->exhibit};
}

std::vector<Figure> Crowd::figures(const Ground& ground, VisitorId leader,
                                   const camera::Pose& eye) const {
  constexpr std::size_t most_figures = 64;
  struct Candidate {
    double distance;
    VisitorId id;
    std::optional<std::size_t> seat;
  };
  std::vector<Candidate> candidates;
  std::size_t seats = 0;
  for (const auto& [id, person] : people_) {
    if (person.scene != ground.scene || person.track.empty()) {
      continue;
    }
    Posture posture = person.track.latest();
    std::optional<std::size_t> seat;
    if (person.following && !person.presenter && posture.stance != Stance::headset) {
      seat = seats++;
      posture = seated(posture, *seat);
    }
    candidates.push_back(
        {id == leader ? -1 : glm::distance(posture.head.position, eye.position), id, seat});
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::distance);

  std::vector<Figure> nearest;
  for (const Candidate& candidate : candidates) {
    const Person& person = people_.at(candidate.id);
    const Posture posture = person.track.at(now_);
    Figure figure{candidate.id, person.name, person.presenter,
                  candidate.seat ? seated(posture, *candidate.seat) : posture};
    if (candidate.id == leader) {
      figure.posture.pointer = pointer();
    }
    if (!candidate.seat || is_seat_free(ground, posture, figure.posture)) {
      nearest.push_back(std::move(figure));
    }
    if (nearest.size() == most_figures) {
      break;
    }
  }
  return nearest;
}

}  // namespace vitrine::room
