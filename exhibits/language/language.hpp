#pragma once

#include <string>
#include <string_view>

namespace vitrine::exhibits {

struct Language {
  std::string tag = "en";
  std::string name = "English";  // as its own speakers write it
  bool right_to_left = false;

  bool operator==(const Language&) const = default;
};

/// For a tag in its usual spelling. A language that ICU does not know is named by its tag.
Language describe_language(const std::string& tag);

/// Whether the tag starts with a language's code, as "cy-GB" does and "old" does not.
bool is_known_language(const std::string& tag);

/// Whether the first letter of UTF-8 text is of a script that runs from right to left.
bool starts_right_to_left(std::string_view text);

}  // namespace vitrine::exhibits
