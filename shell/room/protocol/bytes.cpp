#include "shell/room/protocol/bytes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vitrine::room {
namespace {

constexpr std::size_t longest_short_text = 1024;

// A fixed number is stored above this, so that it needs no sign.
double middle_of(int size) {
  return static_cast<double>(std::uint64_t{1} << (8 * size - 1));
}

}  // namespace

void ByteWriter::whole(std::uint64_t value, int size) {
  for (int at = 0; at < size; ++at) {
    bytes.push_back(static_cast<char>(value >> (8 * at)));
  }
}

void ByteWriter::fixed(double value, double unit, int size) {
  const double middle = middle_of(size);
  const double units = std::isnan(value) ? 0 : std::round(value / unit);
  whole(static_cast<std::uint64_t>(std::clamp(units, -middle, middle - 1) + middle), size);
}

void ByteWriter::number(double value) {
  whole(std::bit_cast<std::uint64_t>(value), 8);
}

void ByteWriter::pair(glm::dvec2 value) {
  number(value.x);
  number(value.y);
}

void ByteWriter::triple(const glm::dvec3& value) {
  pair({value.x, value.y});
  number(value.z);
}

void ByteWriter::text(std::string_view value) {
  value = value.substr(0, longest_short_text);
  whole(value.size(), 2);
  bytes += value;
}

std::string_view ByteReader::take(std::size_t size) {
  expect(size <= rest_.size(), "a message ends too soon");
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

std::uint64_t ByteReader::whole(int size) {
  const std::string_view taken = take(size);
  std::uint64_t value = 0;
  for (int at = 0; at < size; ++at) {
    value |= std::uint64_t{static_cast<unsigned char>(taken[at])} << (8 * at);
  }
  return value;
}

double ByteReader::fixed(double unit, int size) {
  return (static_cast<double>(whole(size)) - middle_of(size)) * unit;
}

double ByteReader::number() {
  constexpr double largest = 1e9;
  const auto value = std::bit_cast<double>(whole(8));
  expect(std::abs(value) <= largest, "a number is out of range");
  return value;
}

glm::dvec2 ByteReader::pair() {
  const double first = number();
  return {first, number()};
}

glm::dvec3 ByteReader::triple() {
  const glm::dvec2 first = pair();
  return {first, number()};
}

std::string_view ByteReader::text() {
  const auto size = static_cast<std::size_t>(whole(2));
  expect(size <= longest_short_text, "an id is too long");
  return take(size);
}

}  // namespace vitrine::room
