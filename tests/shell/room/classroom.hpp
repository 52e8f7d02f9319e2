#pragma once

#include <deque>
#include <list>
#include <random>

#include "camera/headset_rig.hpp"
#include "shell/room/authority.hpp"
#include "shell/room/protocol/messages.hpp"
#include "shell/room/protocol/notes.hpp"
#include "shell/room/session.hpp"

// An authority and its clients on a simulated network, all moved one tick at a time.
namespace vitrine::room::test {

/// "hall" has a step, a plinth and a partition, and a sealed vault about (8, 8). "annex" is bare.
std::vector<Ground> test_grounds(config::Profile profile = config::Profile::museum,
                                 const std::vector<camera::Footprint>& added = {});
bool is_in_vault(glm::dvec2 spot);

/// In ticks, each way.
struct Weather {
  int delay = 0;
  int jitter = 0;
  int stall = 0;  // the longest; one starts about every two seconds
};
inline constexpr Weather bad_weather{5, 3, 45};

/// One direction of a connection, which keeps its order.
struct Pipe {
  std::deque<std::pair<int, std::string>> messages;  // each with the tick at which it arrives
  int stalled_until = 0;
};

struct Client {
  Client(const std::string& name, const std::string& token, Role own_role)
      : session(name, token), role(own_role) {}

  camera::Pose eye() const;
  std::vector<Json> events_called(std::string_view name) const;
  Json status(const char* key) const { return session.status().at(key); }

  Session session;
  Role role;
  Stance stance = Stance::on_foot;
  std::string scene = "hall";
  Ground own = test_grounds().front();  // as this client has laid it out
  camera::FirstPersonRig walker;
  camera::MoveInput input;
  camera::HeadsetRig headset;
  camera::Sticks sticks;
  camera::Pose orbit_eye;
  Hands hands;
  std::optional<Beam> pointer;
  std::vector<Json> events;

  bool has_frames = true;
  bool has_network = true;
  std::optional<ConnectionId> connection;
  Pipe up;
  Pipe down;
  std::size_t bytes_received = 0;
};

class Classroom {
 public:
  explicit Classroom(Weather weather = {}, unsigned seed = 1, std::size_t most_visitors = 1000);

  /// It connects in the next tick.
  Client& add(const std::string& name, Role role = Role::visitor, std::string token = "");
  Client& join(const std::string& name, Role role = Role::visitor);
  void cut(Client& client);
  void run(int ticks = 30);
  /// Until nobody has a command pending.
  void settle();
  /// What the server says of the client; null if it is not there.
  Json listed(const Client& client) const;
  glm::dvec2 spot_of(const Client& client) const;

  /// A connection that the test speaks through itself.
  ConnectionId open_bare(Role role = Role::visitor);
  ConnectionId join_bare(const std::string& name, Role role = Role::visitor);
  void send_commands(ConnectionId connection, const std::vector<Command>& commands);
  glm::dvec2 spot_of(const std::string& name) const;
  /// The reason that a connection was given for being closed, or nothing.
  std::string goodbye_to(ConnectionId connection) const;

  Authority authority;
  std::mt19937 random;

 private:
  void put(Pipe& pipe, std::string message);
  void frame(Client& client);
  void deliver();

  Weather weather_;
  int now_ = 0;
  ConnectionId last_connection_ = 0;
  std::list<Client> clients_;
  std::map<ConnectionId, std::string> goodbyes_;
  std::map<ConnectionId, std::uint32_t> commands_sent_;
};

}  // namespace vitrine::room::test
