#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include <glm/glm.hpp>

namespace vitrine::room {

/// A message that no honest peer sends.
class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void expect(bool kept, const char* rule) {
  if (!kept) {
    throw Malformed(rule);
  }
}

/// Little-endian, whatever the processor.
struct ByteWriter {
  std::string bytes;

  void whole(std::uint64_t value, int size);
  /// Rounded to a whole number of `unit`, and held to what `size` bytes can say.
  void fixed(double value, double unit, int size);
  /// These keep every bit.
  void number(double value);
  void pair(glm::dvec2 value);
  void triple(const glm::dvec3& value);
  void text(std::string_view value);
};

/// Every call throws Malformed if the bytes run out.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t whole(int size);
  double fixed(double unit, int size);
  /// A NaN or an absurdly large number is Malformed.
  double number();
  glm::dvec2 pair();
  glm::dvec3 triple();
  std::string_view text();
  std::string_view take(std::size_t size);
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace vitrine::room
