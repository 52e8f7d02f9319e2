#pragma once

#include <string>
#include <vector>

// ICU's locales, by their own names, such as "pt_BR".
namespace vitrine::exhibits {

/// Empty unless the whole of it is a language tag.
std::string locale_of_tag(const std::string& tag);

/// Its first part, such as "pt".
std::string language_of_locale(const std::string& locale);

/// Those in which ICU has words.
std::vector<std::string> available_locales();

/// What `speaker` calls the language of `locale`.
std::string name_of_language(const std::string& locale, const std::string& speaker);

}  // namespace vitrine::exhibits
