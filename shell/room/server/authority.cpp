#include "shell/room/authority.hpp"

#include "shell/room/server/hall.hpp"

namespace vitrine::room {

Authority::Authority(std::size_t most_visitors) : hall_(std::make_unique<Hall>(most_visitors)) {}

Authority::~Authority() = default;

void Authority::set_grounds(std::vector<Ground> grounds, const std::string& revision) {
  hall_->set_grounds(std::move(grounds), revision);
}

void Authority::open(ConnectionId connection, Role role) {
  hall_->open(connection, role);
}

void Authority::receive(ConnectionId connection, std::string_view message) {
  hall_->receive(connection, message);
}

void Authority::close(ConnectionId connection) {
  hall_->close(connection);
}

void Authority::tick() {
  hall_->tick();
}

void Authority::end() {
  hall_->end();
}

std::vector<Delivery> Authority::take_deliveries() {
  return hall_->take_deliveries();
}

Json Authority::visitors() const {
  return hall_->visitors();
}

}  // namespace vitrine::room
