#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "config/table.hpp"
#include "exhibits/language/prompts.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

/// What every exhibit has, already read: a kind need not look these keys up again.
struct Basics {
  std::string kind;
  Caption caption;             // a kind may fill in what the author left empty
  std::filesystem::path file;  // for a kind that needs one
  config::SourcePlace place;   // of `file` if there is one, else of the table
  std::string file_problem;    // why `file` cannot be opened, which has been reported; or empty
  Prompts prompts;
};

struct Kind {
  std::string_view name;
  /// Looks up the kind's own keys and reports what is wrong with them. Keys that nobody looks up
  /// are reported as unknown. It may return null only after an error.
  std::shared_ptr<const Blueprint> (*read)(const config::Table& table, Basics& basics);
  bool needs_file = false;
};

}  // namespace vitrine::exhibits
