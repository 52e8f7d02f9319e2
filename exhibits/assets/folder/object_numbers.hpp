#pragma once

#include <string>
#include <string_view>
#include <vector>

// A file's name cannot always spell an object's number as the catalogue does.
namespace vitrine::exhibits {

/// The same for "1952.3a", "1952_3A" and "1952/3 a", and not for "1952.31" or "1952.3.1".
std::string number_key(std::string_view number);

/// The same key without the zeros that pad its parts: "1952.003" gives "1952.3".
std::string unpadded_key(std::string_view key);

/// The keys that a file's name, less its extension, may stand for, the likeliest first. Words may
/// follow the number, as in "1952_3 recto".
std::vector<std::string> number_keys_in(std::string_view stem);

}  // namespace vitrine::exhibits
