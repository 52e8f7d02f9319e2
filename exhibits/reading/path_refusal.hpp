#pragma once

#include <filesystem>
#include <string>

namespace vitrine::exhibits {

/// Why a path that is no folder cannot be opened, and what to do. Empty for a model, a picture, or
/// what may be an exhibition file.
std::string path_refusal(const std::filesystem::path& path);

}  // namespace vitrine::exhibits
