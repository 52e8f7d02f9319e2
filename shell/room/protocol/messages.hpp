#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shell/room/figure.hpp"
#include "shell/room/protocol/body.hpp"
#include "shell/room/protocol/bytes.hpp"

// The binary messages, and their parts: see docs/contributor/protocol.md. Readers throw Malformed.
namespace vitrine::room {

/// A message's first byte.
enum class MessageKind : char { note = 'N', moves = 'M', snapshot = 'S', grounds = 'G' };

ByteWriter start_message(MessageKind kind);
MessageKind read_kind(ByteReader& reader);

void write_command(ByteWriter& writer, const Command& command);
Command read_command(ByteReader& reader);

void write_move_state(ByteWriter& writer, const camera::MoveState& state);
camera::MoveState read_move_state(ByteReader& reader);

/// To 4 mm, and without the pointer.
void write_posture(ByteWriter& writer, const Posture& posture);
Posture read_posture(ByteReader& reader);
/// Its bytes, for reading later.
std::string_view take_posture(ByteReader& reader);
inline constexpr std::size_t longest_posture = 33;

void write_beam(ByteWriter& writer, const std::optional<Beam>& beam);
std::optional<Beam> read_beam(ByteReader& reader);

/// Of the settings, only those of movement are sent. The stops stay with the server.
void write_grounds(ByteWriter& writer, const std::vector<Ground>& grounds);
std::vector<Ground> read_grounds(ByteReader& reader);
/// The sv_ settings of `all`, with the defaults of the others.
config::Settings movement_settings(const config::Settings& all);

}  // namespace vitrine::room
