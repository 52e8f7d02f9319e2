#include "shell/room/server/member.hpp"

namespace vitrine::room {
namespace {

glm::dvec3 held_near(const glm::dvec3& point, const glm::dvec3& centre, double reach) {
  const double distance = glm::distance(point, centre);
  return distance > reach ? glm::mix(centre, point, reach / distance) : point;
}

}  // namespace

void Member::take_moves(ByteReader& reader) {
  const std::uint64_t first = reader.whole(4);
  const std::uint64_t count = reader.whole(1);
  expect(first == applied + waiting.size() + 1, "commands are out of order");
  expect(waiting.size() + count <= command_window, "too many commands are waiting");
  for (std::uint64_t read = 0; read < count; ++read) {
    waiting.push_back(read_command(reader));
  }
  if (!reader.rest().empty()) {
    claimed = read_posture(reader);
    claimed.pointer = read_beam(reader);
    expect(reader.rest().empty(), "a message goes on too long");
    update_figure();
  }
}

// Commands come in bunches. One in each tick is smooth to watch, and a backlog goes faster.
void Member::tick(std::span<const Ground> grounds, int& searches) {
  constexpr std::size_t easy_backlog = 12;
  constexpr std::size_t most_in_a_tick = 8;
  constexpr int cost_of_refusal = 10;  // a search that fails is the slowest kind
  ticks.tick();
  travels.tick();
  const std::uint32_t before = applied;
  std::size_t due = std::min(1 + waiting.size() / easy_backlog, most_in_a_tick);
  for (; !waiting.empty(); waiting.pop_front(), ++applied) {
    const Command& command = waiting.front();
    if (command.is<Command::Tick, Command::Step>()) {
      if (due == 0 || !ticks.has_one()) {
        break;
      }
      --due;
      ticks.spend();
    } else if (command.is<Command::Glide, Command::Teleport, Command::Enter>() ||
               (command.is<Command::Halt>() && !body.state.glide)) {
      if (searches == 0 || !travels.has_one()) {
        break;
      }
      searches -= command.is<Command::Enter, Command::Halt>() ? 0 : 1;
      travels.spend();
    }
    if (!body.apply_if_allowed(command, grounds)) {
      travels.spend(cost_of_refusal);
    }
  }
  if (applied != before) {
    body_untold = true;
    update_figure();
  }
}

// What a client says of its head and hands is only ever drawn, and only near its body.
void Member::update_figure() {
  constexpr double longest_lean = 1.5;
  constexpr double longest_arm = 1.5;
  if (body.ground == nullptr) {
    return;
  }
  const camera::MoveState& at = body.state;
  const glm::dvec3 eye =
      at.feet + glm::dvec3(0, camera::eye_height_of(at, body.ground->settings), 0);
  Posture shown{claimed.stance, claimed.head, claimed.stance == Stance::orbit ? 0 : at.feet.y};
  if (claimed.stance == Stance::on_foot) {
    shown.head = {eye, at.yaw, at.pitch};
  } else if (claimed.stance == Stance::headset) {
    shown.head.position = held_near(claimed.head.position, eye, longest_lean);
    shown.hands = claimed.hands;
    for (std::optional<camera::Pose>& hand : shown.hands) {
      if (hand) {
        hand->position = shown.head.position + held_near(hand->position - claimed.head.position,
                                                         glm::dvec3(0), longest_arm);
      }
    }
  }
  spot = camera::on_floor(shown.head.position);
  ByteWriter writer{std::move(figure)};
  writer.bytes.clear();
  writer.whole(id, 2);
  write_posture(writer, shown);
  figure = std::move(writer.bytes);
}

}  // namespace vitrine::room
