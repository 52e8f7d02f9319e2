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

/// An exhibition file names what it wants, so beside one only two kinds of file are surely meant
/// for it: a piece's recording in a format that is not read, and a catalogue where none was read.
void report_unused_beside(const std::filesystem::path& file, const Sources& used,
                          config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
