#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "config/diagnostics.hpp"
#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

struct PackReport {
  std::size_t files = 0;
  std::uintmax_t bytes = 0;
};

/// Writes a zip of the exhibition and of the files that it uses in any language. Nothing is written
/// if reading it gives an error. Throws std::runtime_error if `output` cannot be written, is read
/// by the exhibition, or is there already and is no pack. `missing` is how bad a file is that is
/// named and is not there.
std::optional<PackReport> write_pack(const std::filesystem::path& path,
                                     const std::filesystem::path& output,
                                     const std::vector<Kind>& extra_kinds,
                                     config::Diagnostics& diagnostics,
                                     config::Severity missing = config::Severity::error);

}  // namespace vitrine::exhibits
