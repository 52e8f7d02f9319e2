#pragma once

#include <string>
#include <vector>

#include "exhibits/reading/reading_context.hpp"

namespace vitrine::exhibits {

inline constexpr std::size_t most_languages = 12;

/// The tags of a `languages` key, in their usual spelling.
std::vector<std::string> read_language_tags(const config::Value& list);

/// Settles which of `tags` the rest is read in, and records it in the context and the exhibition.
void choose_language(std::vector<std::string> tags, ReadingContext& context,
                     Exhibition& exhibition);

/// Reads `[prompts.cy]` tables, and prompts that are given by language under `[prompts]`.
Prompts read_prompts(const config::Value& value, const config::Languages& languages,
                     config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
