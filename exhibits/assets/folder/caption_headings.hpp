#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

/// In lower case, with an underscore for each run of spaces.
std::string column_key(std::string_view heading);

/// "Title (cy)" means "title.cy", and so does "title_cy" if "title" is among `prose_keys`.
/// "room_no" and "title_id" name no language.
std::string with_dotted_language(std::string key, const std::vector<std::string>& prose_keys);

/// Gives a heading that catalogues use the key that it stands for, unless a column has that
/// already.
void read_catalogue_headings(std::vector<std::string>& keys);

}  // namespace vitrine::exhibits
