#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

struct CsvField {
  std::string text;  // unquoted and trimmed
  int line = 0;
  int column = 0;
  bool unclosed_quote = false;
};

using CsvRecord = std::vector<CsvField>;

/// Also without the no-break spaces that text pasted from the web often has at its ends.
std::string trimmed_cell(std::string_view text);

/// The first `at_most` records that are not blank, of text whose lines end in "\n". A quote that is
/// never closed spoils only its own line.
std::vector<CsvRecord> split_csv(std::string_view text, char separator, std::size_t at_most);

}  // namespace vitrine::exhibits
