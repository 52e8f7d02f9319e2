// How others are seen, in few bytes.
#include <numbers>

#include "shell/room/protocol/messages.hpp"

namespace vitrine::room {
namespace {

constexpr double length_unit = 1.0 / 256;
constexpr double pointed_unit = 1e-5;  // an exhibit may be as small as a coin
constexpr double yaw_unit = std::numbers::pi / 32768;
constexpr double pitch_unit = std::numbers::pi / 256;

constexpr std::uint64_t stance_bits = 3;
constexpr std::array<std::uint64_t, 2> hand_bits{4, 8};
constexpr std::size_t bytes_without_hands = 15;
constexpr std::size_t bytes_of_hand = 9;
static_assert(bytes_without_hands + 2 * bytes_of_hand == longest_posture);

void write_point(ByteWriter& writer, const glm::dvec3& point, double unit, int size) {
  for (int axis = 0; axis < 3; ++axis) {
    writer.fixed(point[axis], unit, size);
  }
}

glm::dvec3 read_point(ByteReader& reader, double unit, int size) {
  return {reader.fixed(unit, size), reader.fixed(unit, size), reader.fixed(unit, size)};
}

void write_pose(ByteWriter& writer, const camera::Pose& pose, const glm::dvec3& origin, int size) {
  write_point(writer, pose.position - origin, length_unit, size);
  writer.fixed(camera::wrap_angle(pose.yaw), yaw_unit, 2);
  writer.fixed(pose.pitch, pitch_unit, 1);
}

camera::Pose read_pose(ByteReader& reader, const glm::dvec3& origin, int size) {
  return {origin + read_point(reader, length_unit, size), reader.fixed(yaw_unit, 2),
          reader.fixed(pitch_unit, 1)};
}

}  // namespace

void write_posture(ByteWriter& writer, const Posture& posture) {
  writer.whole(static_cast<std::uint64_t>(posture.stance) | (posture.hands[0] ? hand_bits[0] : 0) |
                   (posture.hands[1] ? hand_bits[1] : 0),
               1);
  write_pose(writer, posture.head, glm::dvec3(0), 3);
  writer.fixed(posture.floor, length_unit, 2);
  for (const std::optional<camera::Pose>& hand : posture.hands) {
    if (hand) {
      write_pose(writer, *hand, posture.head.position, 2);
    }
  }
}

Posture read_posture(ByteReader& reader) {
  ByteReader own(take_posture(reader));
  const std::uint64_t bits = own.whole(1);
  Posture posture{static_cast<Stance>(bits & stance_bits), read_pose(own, glm::dvec3(0), 3),
                  own.fixed(length_unit, 2)};
  for (std::size_t side = 0; side < hand_bits.size(); ++side) {
    if ((bits & hand_bits[side]) != 0) {
      posture.hands[side] = read_pose(own, posture.head.position, 2);
    }
  }
  return posture;
}

std::string_view take_posture(ByteReader& reader) {
  const std::uint64_t bits = ByteReader(reader).whole(1);
  expect(static_cast<Stance>(bits & stance_bits) <= Stance::headset, "there is no such stance");
  std::size_t size = bytes_without_hands;
  for (const std::uint64_t hand : hand_bits) {
    size += (bits & hand) != 0 ? bytes_of_hand : 0;
  }
  return reader.take(size);
}

void write_beam(ByteWriter& writer, const std::optional<Beam>& beam) {
  writer.whole(beam ? 1 : 0, 1);
  if (beam) {
    write_point(writer, beam->from, length_unit, 3);
    write_point(writer, beam->to, pointed_unit, 4);
    writer.text(beam->exhibit);
  }
}

std::optional<Beam> read_beam(ByteReader& reader) {
  if (reader.whole(1) == 0) {
    return std::nullopt;
  }
  return Beam{read_point(reader, length_unit, 3), read_point(reader, pointed_unit, 4),
              std::string(reader.text())};
}

}  // namespace vitrine::room
