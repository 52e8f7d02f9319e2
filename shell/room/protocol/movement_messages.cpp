// Commands, and the exact state that they lead to.
#include "shell/room/protocol/messages.hpp"

namespace vitrine::room {
namespace {

std::uint64_t bits_of(std::initializer_list<bool> flags) {
  std::uint64_t bits = 0;
  for (int place = 0; const bool flag : flags) {
    bits |= std::uint64_t{flag} << place++;
  }
  return bits;
}

bool has_bit(std::uint64_t bits, int place) {
  return ((bits >> place) & 1) != 0;
}

// Most of a tick's numbers are 0, and are left out.
void write_tick(ByteWriter& writer, const Command::Tick& tick) {
  const camera::MoveInput& input = tick.input;
  writer.whole(bits_of({input.run, input.jump, input.crouch, input.forward != 0, input.right != 0,
                        input.turn_left != 0, tick.looked != 0}),
               1);
  for (const double value : {input.forward, input.right, input.turn_left, tick.looked}) {
    if (value != 0) {
      writer.number(value);
    }
  }
}

Command::Tick read_tick(ByteReader& reader) {
  const std::uint64_t bits = reader.whole(1);
  const auto number = [&](int place) { return has_bit(bits, place) ? reader.number() : 0; };
  return {{number(3), number(4), number(5), has_bit(bits, 0), has_bit(bits, 1), has_bit(bits, 2)},
          number(6)};
}

// In the order of Command::Deed.
Command::Deed read_deed(ByteReader& reader) {
  switch (reader.whole(1)) {
    case 0:
      return Command::Face{};
    case 1:
      return read_tick(reader);
    case 2:
      return Command::Step{reader.pair()};
    case 3:
      return Command::Glide{{reader.pair(), reader.triple()}, reader.number()};
    case 4:
      return Command::Halt{};
    case 5:
      return Command::Teleport{reader.triple()};
    case 6:
      return Command::Enter{std::string(reader.text())};
    default:
      throw Malformed("there is no such command");
  }
}

void write_glide(ByteWriter& writer, const camera::GlideState& glide) {
  writer.triple(glide.ends.eye);
  writer.pair({glide.ends.yaw, glide.ends.pitch});
  writer.pair(glide.ends.spot);
  writer.triple(glide.ends.target);
  writer.pair({glide.start_height, glide.end_height});
  writer.whole(static_cast<std::uint64_t>(glide.kind), 1);
  writer.triple({glide.seconds, glide.elapsed, glide.looked});
}

camera::GlideState read_glide(ByteReader& reader) {
  const camera::GlideState glide{
      {reader.triple(), reader.number(), reader.number(), reader.pair(), reader.triple()},
      reader.number(),
      reader.number(),
      static_cast<camera::GlideKind>(reader.whole(1)),
      reader.number(),
      reader.number(),
      reader.number()};
  expect(glide.kind <= camera::GlideKind::fade && glide.seconds > 0 && glide.elapsed >= 0,
         "there is no such glide");
  return glide;
}

}  // namespace

ByteWriter start_message(MessageKind kind) {
  return {std::string(1, static_cast<char>(kind))};
}

MessageKind read_kind(ByteReader& reader) {
  return static_cast<MessageKind>(reader.take(1).front());
}

void write_command(ByteWriter& writer, const Command& command) {
  writer.pair({command.yaw, command.pitch});
  writer.whole(command.deed.index(), 1);
  if (const auto* tick = std::get_if<Command::Tick>(&command.deed)) {
    write_tick(writer, *tick);
  } else if (const auto* step = std::get_if<Command::Step>(&command.deed)) {
    writer.pair(step->by);
  } else if (const auto* glide = std::get_if<Command::Glide>(&command.deed)) {
    writer.pair(glide->to.spot);
    writer.triple(glide->to.target);
    writer.number(glide->seconds);
  } else if (const auto* teleport = std::get_if<Command::Teleport>(&command.deed)) {
    writer.triple(teleport->feet);
  } else if (const auto* enter = std::get_if<Command::Enter>(&command.deed)) {
    writer.text(enter->scene);
  }
}

Command read_command(ByteReader& reader) {
  return {reader.number(), reader.number(), read_deed(reader)};
}

void write_move_state(ByteWriter& writer, const camera::MoveState& state) {
  writer.whole(bits_of({state.grounded, state.crouched, state.sliding, state.climbing,
                        state.jump_spent, state.glide.has_value()}),
               1);
  writer.triple(state.feet);
  writer.triple(state.velocity);
  writer.pair({state.yaw, state.pitch});
  writer.pair(state.stride);
  writer.pair(state.kicked_wall);
  writer.number(state.landing_speed);
  if (state.glide) {
    write_glide(writer, *state.glide);
  }
}

camera::MoveState read_move_state(ByteReader& reader) {
  const std::uint64_t bits = reader.whole(1);
  return {.feet = reader.triple(),
          .velocity = reader.triple(),
          .yaw = reader.number(),
          .pitch = reader.number(),
          .grounded = has_bit(bits, 0),
          .stride = reader.pair(),
          .crouched = has_bit(bits, 1),
          .sliding = has_bit(bits, 2),
          .climbing = has_bit(bits, 3),
          .jump_spent = has_bit(bits, 4),
          .kicked_wall = reader.pair(),
          .landing_speed = reader.number(),
          .glide = has_bit(bits, 5) ? std::optional(read_glide(reader)) : std::nullopt};
}

}  // namespace vitrine::room
