#pragma once

#include <filesystem>
#include <span>

#include "config/diagnostics.hpp"
#include "exhibits/exhibition/sources.hpp"

namespace vitrine::exhibits {

/// Warns of each of a bare folder's `files` that reading it did not touch, and says why.
void report_unused_files(const std::filesystem::path& folder,
                         std::span<const std::filesystem::path> files, const Sources& used,
                         config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
