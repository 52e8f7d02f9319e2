#pragma once

#include <string>

namespace vitrine::config {

/// A place in a file that a person wrote. Lines and columns count from 1, and 0 means unknown.
struct SourcePlace {
  std::string file;
  int line = 0;
  int column = 0;
  std::string sheet;  // of a workbook, whose rows are the lines
};

}  // namespace vitrine::config
