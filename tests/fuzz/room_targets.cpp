// An input is messages, with "\n--\n" between them.
#include <cmath>

#include <nlohmann/json.hpp>

#include "shell/room/authority.hpp"
#include "shell/room/protocol/notes.hpp"
#include "shell/room/session.hpp"
#include "tests/fuzz/targets.hpp"

namespace vitrine::fuzz {
namespace {

std::vector<std::string_view> messages_in(std::string_view bytes) {
  constexpr std::string_view separator = "\n--\n";
  constexpr std::size_t most = 32;
  std::vector<std::string_view> messages;
  while (!bytes.empty() && messages.size() < most) {
    messages.push_back(bytes.substr(0, bytes.find(separator)));
    bytes.remove_prefix(std::min(bytes.size(), messages.back().size() + separator.size()));
  }
  return messages;
}

/// An authority with one honest visitor.
class SharedRoom {
 public:
  SharedRoom() {
    authority.set_grounds({ground_}, "1");
    authority.open(honest_connection, room::Role::visitor);
    session.connected();
    run();
  }

  void run() {
    for (int tick = 0; tick < room::ticks_per_snapshot; ++tick) {
      frame({});
      for (const std::string& message : session.take_outgoing()) {
        authority.receive(honest_connection, message);
      }
      authority.tick();
      for (const room::Delivery& delivery : authority.take_deliveries()) {
        if (delivery.to == honest_connection) {
          session.receive(*delivery.bytes);
        }
      }
    }
  }

  void frame(const camera::MoveInput& input) {
    session.advance(camera::tick_seconds, {"hall", rig_.pose(), &rig_.state(), &rig_});
    rig_.advance(camera::tick_seconds, input, ground_.area, ground_.settings);
    require(std::isfinite(glm::length(rig_.pose().position)), "the eye stays finite");
    const std::array pieces{room::Piece{{0, 1, 1}, 0.5}};
    for (const room::Figure& figure : session.figures(rig_.pose(), pieces)) {
      require(std::isfinite(glm::length(figure.posture.head.position)), "a figure stays finite");
      require(figure.opacity >= 0 && figure.opacity <= 1, "an opacity is from 0 to 1");
      require(figure.name == room::plain_line(figure.name, room::longest_name), "a name is text");
    }
    const room::Json told{session.take_events(), session.status(), session.roster()};
    require(!told.dump().empty(), "all that an owner is told can be written as JSON");
  }

  room::Authority authority{3};
  room::Session session{"Ada", "the honest visitor's token"};

 private:
  static constexpr room::ConnectionId honest_connection = 9;
  room::Ground ground_{"hall",
                       {{{-4, -4}, {4, 4}},
                        {{.centre = {0, 2}, .half_size = {4, 0.1}, .top = 3},
                         {.centre = {2, 0}, .half_size = {0.5, 0.5}, .yaw = 0.5, .top = 0.9}},
                        3}};
  camera::FirstPersonRig rig_;
};

}  // namespace

// A message's first byte says who sends the rest: a visitor, a presenter, or one yet to say hello.
void room_server(std::string_view bytes) {
  SharedRoom shared;
  constexpr room::ConnectionId senders = 3;
  for (room::ConnectionId sender = 0; sender < senders; ++sender) {
    shared.authority.open(sender, sender == 1 ? room::Role::presenter : room::Role::visitor);
    if (sender < 2) {
      shared.authority.receive(sender,
                               room::write_note("hello", {{"version", room::protocol_version},
                                                          {"name", ""},
                                                          {"token", std::string(16, 't')}}));
    }
  }
  bool presenter_spoke = false;
  for (const std::string_view message : messages_in(bytes)) {
    if (!message.empty()) {
      const room::ConnectionId sender = static_cast<unsigned char>(message.front()) % senders;
      presenter_spoke = presenter_spoke || sender == 1;
      shared.authority.receive(sender, message.substr(1));
    }
    shared.run();
    const room::Json status = shared.session.status();
    require(status["corrections"] == 0, "nobody can move another");
    require(status["connected"] == true || status["ended"] == "removed", "the honest stay");
    require(presenter_spoke || (status["connected"] == true && status["following"] == true &&
                                status["locked"] == false && status["question"].is_null()),
            "only a presenter gives orders");
  }
}

void room_client(std::string_view bytes) {
  SharedRoom shared;
  for (const std::string_view message : messages_in(bytes)) {
    if (message.empty()) {
      shared.session.connected();
    } else {
      shared.session.receive(message);
    }
    for (int tick = 0; tick < room::ticks_per_snapshot; ++tick) {
      shared.frame({.forward = bytes.size() % 2 == 0 ? 1.0 : 0.0});
    }
  }
}

}  // namespace vitrine::fuzz
