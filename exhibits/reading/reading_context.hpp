#pragma once

#include <memory>

#include "config/languages.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// What every part of one reading shares.
struct ReadingContext {
  Reading reading;
  /// Of a piece's missing file. `check` makes it an error, and also lists missing translations.
  config::Severity missing = config::Severity::warning;
  std::shared_ptr<const config::Languages> languages;  // for Table::set_languages
  Prompts prompts;
};

}  // namespace vitrine::exhibits
