#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/cache/store.hpp"
#include "exhibits/exhibition/kind.hpp"

// What the kinds that show a file have in common: it may turn out to be unreadable.
namespace vitrine::exhibits {

template <typename Content>
struct Attempt {
  std::optional<Content> content;
  std::string cause;    // of a failure, without the file's name
  std::string message;  // of a failure that has not been reported yet
};

/// Calls `load()`, unless the file is already known to be missing.
template <typename Load>
auto attempt(const Basics& basics, Load load) -> Attempt<decltype(load())> {
  if (!basics.file_problem.empty()) {
    return {std::nullopt, basics.file_problem, {}};
  }
  try {
    return {load(), {}, {}};
  } catch (const AssetError& error) {
    return {std::nullopt, error.cause(), error.what()};
  }
}

/// Reports a message that reads "FILE: what" at the place that names the file. An empty one is
/// passed over.
void report_on_file(const Basics& basics, config::Severity severity, const std::string& message,
                    config::Diagnostics& diagnostics);

/// A card that stands in for a piece and says why. It is centred, and faces +Z.
Card placeholder_card(const Typesetter& typesetter, const Basics& basics, const std::string& cause,
                      const glm::vec2& size);

}  // namespace vitrine::exhibits
