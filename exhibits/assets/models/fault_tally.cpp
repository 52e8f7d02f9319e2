#include "exhibits/assets/models/fault_tally.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace vitrine::exhibits {

void FaultTally::note(const FaultKind& kind, std::size_t line, std::size_t count) {
  if (const auto found = std::ranges::find(entries_, &kind, &Entry::kind);
      found != entries_.end()) {
    found->count += count;
  } else if (count > 0) {
    entries_.push_back({&kind, line, count});
  }
}

std::vector<std::string> FaultTally::sentences() const {
  std::vector<std::string> sentences;
  sentences.reserve(entries_.size());
  for (const auto& [kind, line, count] : entries_) {
    const std::string place =
        line == 0 ? "" : fmt::format(", {}on line {}", count > 1 ? "the first " : "", line);
    sentences.push_back(fmt::format("{} {}{}; repair the model, or export it again",
                                    counted_subject(count, kind->item), kind->outcome, place));
  }
  return sentences;
}

std::string counted_subject(std::size_t count, const char* item) {
  return fmt::format("{} {}{}", count, item, count == 1 ? " is" : "s are");
}

}  // namespace vitrine::exhibits
