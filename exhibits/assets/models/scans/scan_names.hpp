#pragma once

#include <string>
#include <string_view>

#include "config/names.hpp"
#include "config/text_file.hpp"

namespace vitrine::exhibits {

/// The name of a file or a material as UTF-8, without the blanks or quotes round it.
inline std::string name_in_scan(std::string_view written) {
  written = config::trimmed(written);
  const bool quoted = written.size() >= 2 && written.front() == written.back() &&
                      (written.front() == '"' || written.front() == '\'');
  return config::decode_text(quoted ? written.substr(1, written.size() - 2) : written);
}

}  // namespace vitrine::exhibits
