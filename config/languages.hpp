#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine::config {

/// The languages of a document, and the one that it is read in. Tags are as `language_tag` gives.
struct Languages {
  std::vector<std::string> tags;  // the first stands in for what another lacks
  std::string chosen;
  bool reports_missing = false;  // a warning for each text that lacks a language

  /// Whether text given for `tag` is shown in one of them: "pt" is in "pt-BR".
  bool uses(std::string_view tag) const;
};

/// In its usual spelling ("PT_br" is "pt-BR"), or nothing if it has not the shape of a BCP 47 tag.
std::optional<std::string> language_tag(std::string_view written);

/// The tag, and then what is left as each of its parts is dropped: "zh-Hant-TW", "zh-Hant", "zh".
std::vector<std::string> tag_and_parents(std::string_view tag);

/// The one of `tags` that suits someone who asks for `wanted`: itself, else a parent, else another
/// variety of the same language.
std::optional<std::string> match_language(std::string_view wanted,
                                          const std::vector<std::string>& tags);

}  // namespace vitrine::config
