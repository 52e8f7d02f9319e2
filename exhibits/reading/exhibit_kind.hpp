#pragma once

#include <span>
#include <string>

#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

struct ChosenKind {
  const Kind* kind = nullptr;  // null after an error
  std::string refusal;  // why no kind can show the entry's file, so that `kind` shows a placeholder
};

/// The one that `kind` names, or else the one that the entry's other keys imply. Of two with one
/// name, the first counts.
ChosenKind choose_kind(const Entry& entry, std::span<const Kind> kinds);

}  // namespace vitrine::exhibits
