#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace vitrine::exhibits {

/// Something that is wrong with a few of a model's items, and does not keep the rest from opening.
struct FaultKind {
  const char* item;     // takes an "s" in the plural
  const char* outcome;  // follows "is" or "are"
};

namespace model_faults {

inline constexpr FaultKind no_position{
    "point",
    "left out, with any faces there, for a coordinate that is not a number (NaN, infinite or "
    "missing)"};
inline constexpr FaultKind no_such_vertex{"face", "left out for an index that is out of range"};
inline constexpr FaultKind too_few_corners{"face", "left out for having too few corners"};
inline constexpr FaultKind no_uv{"point", "textured wrongly for a UV that is not a number"};
inline constexpr FaultKind no_color{"point", "shown white for a colour that is not a number"};

}  // namespace model_faults

/// Counts faults by kind, so that a million bad points make one warning.
class FaultTally {
 public:
  /// `kind` must be a constant. `line` is 0 in a file that has no lines.
  void note(const FaultKind& kind, std::size_t line = 0, std::size_t count = 1);

  /// One for each kind, in the order in which they were first met.
  std::vector<std::string> sentences() const;

 private:
  struct Entry {
    const FaultKind* kind;
    std::size_t first_line;
    std::size_t count;
  };

  std::vector<Entry> entries_;
};

/// "1 point is" or "2 points are".
std::string counted_subject(std::size_t count, const char* item);

}  // namespace vitrine::exhibits
