#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/assets/sheets/sheet.hpp"

namespace vitrine::exhibits {

/// Whether it ends in .xlsx, .xlsm or .ods, in any letter case.
bool has_workbook_name(const std::filesystem::path& file);

/// The sheets of an .xlsx or .ods file that are not hidden. Throws AssetError.
std::vector<Sheet> read_workbook(const std::filesystem::path& file);

/// The first `at_most` rows of text whose lines end in "\n".
Sheet sheet_of_csv(std::string_view text, char separator, std::size_t at_most);

/// A file that holds only these rows of text, in the format that its name asks for.
std::string spreadsheet_bytes(const std::filesystem::path& name,
                              const std::vector<std::vector<std::string>>& rows);

}  // namespace vitrine::exhibits
