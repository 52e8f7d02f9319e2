#pragma once

#include <filesystem>

#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// Every command calls this before it writes to `output`. It throws CommandError if that is a file
/// that the exhibition reads, or names and still lacks, however the path is spelled or linked.
void refuse_to_overwrite(const Exhibition& exhibition, const std::filesystem::path& output);
void refuse_to_overwrite(const FileStates& sources, const std::filesystem::path& output);

}  // namespace vitrine::exhibits
