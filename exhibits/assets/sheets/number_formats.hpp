#pragma once

#include <string>
#include <string_view>

// An .xlsx file keeps a number, or a date as a count of days, apart from how it is displayed.
namespace vitrine::exhibits {

/// As a spreadsheet in English displays it with a format such as `0.00` or `d mmmm yyyy`. With a
/// format that is not understood, it has up to 15 digits, as it was typed.
std::string displayed_number(double value, std::string_view format, bool counts_from_1904 = false);

/// The format that a workbook gives only by its number. Those that differ from one country to the
/// next give dates as 1952-03-14.
std::string_view built_in_number_format(int id);

}  // namespace vitrine::exhibits
