#include "tests/shell/room/classroom.hpp"

#include "tests/support/catch.hpp"

namespace vitrine::room::test {
namespace {

Json entry_called(const Json& visitors, const Json& name) {
  for (const Json& visitor : visitors) {
    if (visitor.at("name") == name) {
      return visitor;
    }
  }
  return {};
}

}  // namespace

std::vector<Ground> test_grounds(config::Profile profile,
                                 const std::vector<camera::Footprint>& added) {
  std::vector<camera::Footprint> footprints{
      {.centre = {-3, 2}, .half_size = {1, 1}, .top = 0.2},
      {.centre = {3, -3}, .half_size = {0.5, 0.5}, .yaw = 0.4, .top = 0.9},
      {.centre = {-5, -4}, .half_size = {2, 0.1}, .top = 4, .blocks_glides = true},
      {.centre = {6, 8}, .half_size = {0.1, 2.1}, .top = 4, .blocks_glides = true},
      {.centre = {8, 6}, .half_size = {2.1, 0.1}, .top = 4, .blocks_glides = true}};
  footprints.insert(footprints.end(), added.begin(), added.end());
  const camera::Extent floor{{-10, -10}, {10, 10}};
  return {{"hall", {floor, footprints, 4}, config::Settings(profile), {{0, 1.7, 0}}, {{-8, -8}}},
          {"annex", {floor, {}}, config::Settings(profile), {{1, 1.7, 1}}}};
}

bool is_in_vault(glm::dvec2 spot) {
  return spot.x > 6 && spot.y > 6;
}

camera::Pose Client::eye() const {
  return stance == Stance::on_foot   ? walker.pose()
         : stance == Stance::headset ? headset.pose()
                                     : orbit_eye;
}

std::vector<Json> Client::events_called(std::string_view name) const {
  std::vector<Json> found;
  std::ranges::copy_if(events, std::back_inserter(found),
                       [&](const Json& event) { return event.at("event") == name; });
  return found;
}

Classroom::Classroom(Weather weather, unsigned seed, std::size_t most_visitors)
    : authority(most_visitors), random(seed), weather_(weather) {
  authority.set_grounds(test_grounds(), "1");
}

Client& Classroom::add(const std::string& name, Role role, std::string token) {
  if (token.empty()) {
    token = "a token for client " + std::to_string(clients_.size());
  }
  return clients_.emplace_back(name, token, role);
}

Client& Classroom::join(const std::string& name, Role role) {
  Client& client = add(name, role);
  for (int tick = 0; tick < 600 && !client.session.is_connected(); ++tick) {
    run(1);
  }
  settle();
  return client;
}

void Classroom::cut(Client& client) {
  if (const auto connection = std::exchange(client.connection, std::nullopt)) {
    authority.close(*connection);
  }
  client.up = client.down = {};
  client.session.disconnected();
}

void Classroom::put(Pipe& pipe, std::string message) {
  const int late = weather_.delay + static_cast<int>(random() % (weather_.jitter + 1));
  pipe.messages.emplace_back(now_ + late, std::move(message));
}

void Classroom::frame(Client& client) {
  const auto drain = [&](Pipe& pipe, const auto& take) {
    if (weather_.stall > 0 && random() % 120 == 0) {
      pipe.stalled_until = now_ + static_cast<int>(random() % weather_.stall);
    }
    while (now_ >= pipe.stalled_until && !pipe.messages.empty() &&
           pipe.messages.front().first <= now_) {
      take(pipe.messages.front().second);
      pipe.messages.pop_front();
    }
  };
  Session& session = client.session;
  if (session.take_dial()) {
    if (client.has_network) {
      client.connection = open_bare(client.role);
      client.up = client.down = {};
      session.connected();
    } else {
      session.disconnected();
    }
  }
  drain(client.down, [&](const std::string& message) { session.receive(message); });
  for (Json& event : session.take_events()) {
    if (event.at("event") == "scene") {
      client.scene = event.at("scene");
    } else if (event.at("event") == "place") {
      client.headset.place({{event.at("x"), event.at("y"), event.at("z")}, event.at("yaw")});
    }
    client.events.push_back(std::move(event));
  }
  if (client.has_frames) {
    const bool walks = client.stance == Stance::on_foot;
    const bool wears = client.stance == Stance::headset;
    session.advance(camera::tick_seconds,
                    {client.scene, client.eye(), wears ? &client.headset.state() : nullptr,
                     walks ? &client.walker : nullptr, client.hands, client.pointer});
    if (walks) {
      client.walker.advance(camera::tick_seconds, client.input, client.own.area,
                            client.own.settings);
    } else if (wears) {
      client.headset.advance(camera::tick_seconds, client.sticks, client.own.area,
                             client.own.settings);
    }
  }
  for (std::string& message : session.take_outgoing()) {
    put(client.up, std::move(message));
  }
  drain(client.up, [&](const std::string& message) {
    authority.receive(client.connection.value_or(0), message);
  });
}

void Classroom::deliver() {
  for (const Delivery& delivery : authority.take_deliveries()) {
    REQUIRE_FALSE(goodbyes_.contains(delivery.to));
    if (delivery.last) {
      goodbyes_[delivery.to] = read_note(delivery.bytes->substr(1)).at("reason");
    }
    const auto to = std::ranges::find(clients_, std::optional(delivery.to), &Client::connection);
    if (to != clients_.end()) {
      to->bytes_received += delivery.bytes->size();
      put(to->down, *delivery.bytes);
    }
  }
}

void Classroom::run(int ticks) {
  for (; ticks > 0; --ticks, ++now_) {
    for (Client& client : clients_) {
      frame(client);
    }
    authority.tick();
    deliver();
  }
}

void Classroom::settle() {
  const auto is_pending = [](const Client& client) { return client.status("pending") != 0; };
  for (int tries = 0; tries == 0 || std::ranges::any_of(clients_, is_pending); ++tries) {
    REQUIRE(tries < 100);
    run();
  }
}

Json Classroom::listed(const Client& client) const {
  return entry_called(authority.visitors(), client.status("name"));
}

glm::dvec2 Classroom::spot_of(const std::string& name) const {
  const Json entry = entry_called(authority.visitors(), name);
  return {entry.at("x").get<double>(), entry.at("z").get<double>()};
}

glm::dvec2 Classroom::spot_of(const Client& client) const {
  return spot_of(client.status("name").get<std::string>());
}

ConnectionId Classroom::open_bare(Role role) {
  authority.open(++last_connection_, role);
  return last_connection_;
}

ConnectionId Classroom::join_bare(const std::string& name, Role role) {
  const ConnectionId connection = open_bare(role);
  authority.receive(connection, write_note("hello", {{"version", protocol_version},
                                                     {"name", name},
                                                     {"token", "a bare token for " + name}}));
  ByteWriter writer = start_message(MessageKind::moves);
  writer.whole(++commands_sent_[connection], 4);
  writer.whole(1, 1);
  write_command(writer, {0, 0, Command::Enter{"hall"}});
  write_posture(writer, {Stance::on_foot});
  write_beam(writer, std::nullopt);
  authority.receive(connection, writer.bytes);
  return connection;
}

void Classroom::send_commands(ConnectionId connection, const std::vector<Command>& commands) {
  ByteWriter writer = start_message(MessageKind::moves);
  writer.whole(commands_sent_[connection] + 1, 4);
  writer.whole(commands.size(), 1);
  for (const Command& command : commands) {
    write_command(writer, command);
    ++commands_sent_[connection];
  }
  authority.receive(connection, writer.bytes);
}

std::string Classroom::goodbye_to(ConnectionId connection) const {
  const auto found = goodbyes_.find(connection);
  return found == goodbyes_.end() ? "" : found->second;
}

}  // namespace vitrine::room::test
