#pragma once

#include <cstddef>
#include <string>
#include <unordered_set>
#include <vector>

#include "config/source_place.hpp"

namespace vitrine::config {

/// A note tells of something that is no fault, and needs no mending.
enum class Severity { warning, error, note };

struct Diagnostic {
  Severity severity = Severity::error;
  SourcePlace place;
  std::string message;  // "what is wrong; what to do"
};

/// `FILE:LINE:COLUMN`, less whatever is unknown, or `FILE:SHEET!C7` for a workbook's cell.
std::string to_string(const SourcePlace& place);

/// `FILE:LINE:COLUMN: message`, on one line. A warning's message starts with "warning: ", and
/// a note's with "note: ".
std::string to_string(const Diagnostic& diagnostic);

/// Collects every problem of a run, so that all can be mended at once. Repeats are dropped.
class Diagnostics {
 public:
  void error(SourcePlace place, std::string message);
  void warning(SourcePlace place, std::string message);
  void add(Diagnostic diagnostic);

  /// In the order of their discovery.
  const std::vector<Diagnostic>& all() const { return all_; }
  bool has(const Diagnostic& diagnostic) const { return seen_.contains(to_string(diagnostic)); }
  bool has_errors() const { return count(Severity::error) > 0; }
  std::size_t count(Severity severity) const;

  /// A line for each problem, file by file and from top to bottom.
  std::string report() const;

 private:
  std::vector<Diagnostic> all_;
  std::unordered_set<std::string> seen_;
};

}  // namespace vitrine::config
