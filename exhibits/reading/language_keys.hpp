#pragma once

#include <map>
#include <span>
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

/// By language tag.
using PromptSets = std::map<std::string, Prompts::ByEnglish>;

/// Reads `[prompts.cy]` tables, and prompts that are given by language under `[prompts]`.
PromptSets read_prompt_sets(const config::Table& table, const config::Languages& languages);

/// Those of the chosen language. What it lacks is in the first language, or else in English.
Prompts chosen_prompts(const PromptSets& sets, const config::Languages& languages);

/// Warns of the prompts that a language lacks, among those that the exhibition can show.
void report_missing_prompts(const config::Value& where, const PromptSets& sets,
                            const Exhibition& exhibition, std::span<const Kind> kinds);

}  // namespace vitrine::exhibits
