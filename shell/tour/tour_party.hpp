#pragma once

#include <functional>
#include <string>

#include "camera/pose.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::shell {

/// Whoever a guide leads.
class TourParty {
 public:
  TourParty() = default;
  TourParty(const TourParty&) = delete;
  TourParty& operator=(const TourParty&) = delete;
  virtual ~TourParty() = default;

  virtual void enter(std::string_view scene) = 0;
  /// Calls `then` once that scene can be entered without holding up a frame, which may be at once.
  /// It is dropped if another scene is asked for or entered first.
  virtual void when_prepared(const std::string& /*scene*/, const std::function<void()>& then) {
    then();
  }
  /// A request that names no exhibit clears the focus.
  virtual void glide(const exhibits::GlideRequest& request) = 0;
  virtual void glide_home() = 0;

  virtual camera::Pose pose() const = 0;
  virtual bool gliding() const = 0;
  virtual bool in_headset() const = 0;
};

}  // namespace vitrine::shell
