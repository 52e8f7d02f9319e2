#pragma once

#include <optional>
#include <string>
#include <string_view>

// The words that collection systems head their columns with. They are given here in lower case,
// with no spaces and no punctuation.
namespace vitrine::exhibits {

struct CatalogueTerm {
  std::string_view key;
  std::size_t rank = 0;  // among the terms for that key, of which the lowest says it best
};

std::optional<CatalogueTerm> catalogue_term(std::string_view letters);

/// Whether its column says "Vase" or "Coin", which serves for a piece that has no title.
bool names_kind_of_object(std::string_view letters);

/// "french" and "français" give "fr".
std::optional<std::string> language_by_name(std::string_view folded);

}  // namespace vitrine::exhibits
