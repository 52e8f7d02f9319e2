#include <array>

#include "exhibits/language/prompts.hpp"

namespace vitrine::exhibits {

std::span<const Prompt> all_prompts() {
  static constexpr auto prompts = std::to_array<Prompt>({
      {"menu_close", "Close"},
  });
  return prompts;
}

}  // namespace vitrine::exhibits
