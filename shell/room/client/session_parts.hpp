#pragma once

#include "shell/room/client/crowd.hpp"
#include "shell/room/client/follower.hpp"
#include "shell/room/client/footsteps.hpp"
#include "shell/room/client/presentation.hpp"
#include "shell/room/client/redial.hpp"
#include "shell/room/session.hpp"

namespace vitrine::room {

struct Session::Parts {
  enum class Stage { apart, greeting, joined, ended };

  Parts(std::string own_name, std::string own_token);

  // session.cpp
  void pass_time(double seconds);
  void attend(double seconds, const Presence& presence);
  void send_moves();
  void lose_connection();
  void end(const std::string& reason, const std::string& text);
  void turn_following(bool on);

  // hearing.cpp. These throw Malformed, or JSON's own exception.
  void hear(std::string_view message);
  void hear_snapshot(ByteReader& reader);
  void hear_note(const Json& note);
  void hear_welcome(const Json& note);
  void hear_room(const Json& note);

  // requests.cpp
  void request(std::string_view is, Json members = Json::object());
  void order(std::string_view is, Json members = Json::object());

  bool leads() const { return id != 0 && leader == id; }

  std::string name;
  std::string token;
  Stage stage = Stage::apart;
  Json ended;  // the reason
  Redial redial;
  std::vector<std::string> outgoing;
  std::vector<Json> events;

  VisitorId id = 0;
  VisitorId leader = 0;
  bool presenter = false;
  bool followed_when_lost = false;
  bool locked = false;
  bool gathered = false;
  std::optional<std::string> revision;
  Json question;
  Json answered;
  Json results;
  Json answers;

  std::shared_ptr<Prediction> prediction = std::make_shared<Prediction>();
  Footsteps footsteps;
  Crowd crowd;
  Follower follower;
  std::string scene;
  Stance stance = Stance::orbit;
  std::string posture;  // with the pointer, as they are sent
  std::string sent_posture;
  Presentation presentation;
  double until_sending = 0;  // seconds
  int snapshots_unanswered = 0;
};

}  // namespace vitrine::room
