#pragma once

#include <filesystem>
#include <string>

namespace vitrine::exhibits {

/// The local file that a model names by a URI or a path: as written, percent-encoded, with
/// backslashes, in another letter case, or in a folder of the machine that it was made on.
/// Throws BadContent if there is none.
std::filesystem::path linked_file(const std::filesystem::path& model, const std::string& written);

}  // namespace vitrine::exhibits
