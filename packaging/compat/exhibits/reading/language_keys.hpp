#pragma once

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/language_keys.hpp"

namespace vitrine::exhibits {

// With the built-in kinds.
void report_missing_prompts(const config::Value& where, const PromptSets& sets,
                            const Exhibition& exhibition);

}  // namespace vitrine::exhibits
