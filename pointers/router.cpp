#include "pointers/router.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::pointers {
namespace {

TargetId target_of(const std::optional<Hit>& hit) {
  return hit ? hit->target : no_target;
}

// Unlike the arc cosine, this is exact for small angles.
float angle_between(const glm::vec3& a, const glm::vec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

}  // namespace

std::vector<PointerEvent> Router::update(std::span<Pointer* const> pointers, const Pick& pick) {
  Events events;
  for (auto& [id, track] : tracks_) {
    if (std::ranges::find(pointers, id, &Pointer::id) == pointers.end()) {
      lose(track, events);
    }
  }
  for (Pointer* pointer : pointers) {
    Track& track = tracks_.try_emplace(pointer->id(), Track{.id = pointer->id()}).first->second;
    if (const std::optional<Ray> ray = pointer->ray()) {
      track.hit = pick(*ray);
      follow(track, *pointer, *ray, events);
    } else {
      lose(track, events);
    }
    // What the button does while the pointer is lost is never played later.
    track.changes_seen = pointer->button().changes();
  }
  return events;
}

void Router::follow(Track& track, Pointer& pointer, const Ray& ray, Events& events) {
  const bool moved = ray.origin != track.ray.origin || ray.direction != track.ray.direction;
  track.ray = ray;
  const auto emit = [&](PointerAction action) {
    events.push_back({action, track.id, track.press->hit, ray, &pointer});
  };
  const auto signal = [&](Feedback moment) {
    if (target_of(track.press->hit) != no_target) {
      pointer.feedback(moment);
    }
  };

  if (track.press) {
    const bool holds_handle = track.press->hit && track.press->hit->is_handle;
    track.press->dragging |=
        (holds_handle && moved) ||
        angle_between(track.press->aim, pointer.aim()) > pointer.click_tolerance();
    if (track.press->dragging && moved) {
      emit(PointerAction::drag);
    }
  }
  hover(track, &pointer, events);
  for (std::uint64_t change = track.changes_seen; change < pointer.button().changes(); ++change) {
    if (change % 2 == 0) {
      track.press = Press{track.hit, pointer.aim()};
      emit(PointerAction::press);
      signal(Feedback::press);
    } else if (track.press) {
      emit(PointerAction::release);
      if (track.press->hit && !track.press->dragging) {
        emit(PointerAction::click);
        signal(Feedback::click);
      }
      track.press.reset();
      hover(track, &pointer, events);
    }
  }
}

void Router::hover(Track& track, Pointer* pointer, Events& events) {
  if (track.press) {
    return;
  }
  const TargetId before = target_of(track.hover);
  const TargetId now = target_of(track.hit);
  if (now != before && before != no_target) {
    events.push_back({PointerAction::hover_leave, track.id, track.hover, track.ray});
  }
  if (now != before && now != no_target) {
    events.push_back({PointerAction::hover_enter, track.id, track.hit, track.ray});
    if (pointer != nullptr) {
      pointer->feedback(Feedback::hover);
    }
  }
  track.hover = track.hit;
}

void Router::cancel_press(Track& track, Events& events) {
  if (track.press) {
    events.push_back({PointerAction::cancel, track.id, track.press->hit, track.ray});
    track.press.reset();
  }
}

void Router::lose(Track& track, Events& events) {
  cancel_press(track, events);
  track.hit.reset();
  hover(track, nullptr, events);
}

std::vector<PointerEvent> Router::cancel(PointerId pointer) {
  Events events;
  if (const auto found = tracks_.find(pointer); found != tracks_.end()) {
    cancel_press(found->second, events);
  }
  return events;
}

std::optional<Hit> Router::hit(PointerId pointer) const {
  const auto found = tracks_.find(pointer);
  return found == tracks_.end() ? std::nullopt : found->second.hit;
}

TargetId Router::hovered(PointerId pointer) const {
  const auto found = tracks_.find(pointer);
  return found == tracks_.end() ? no_target : target_of(found->second.hover);
}

bool Router::dragging(PointerId pointer) const {
  const auto found = tracks_.find(pointer);
  return found != tracks_.end() && found->second.press && found->second.press->dragging;
}

}  // namespace vitrine::pointers
