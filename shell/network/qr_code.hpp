#pragma once

#include <string>
#include <vector>

namespace vitrine::shell::network {

/// Without the light margin of four squares that a reader needs round it.
struct QrCode {
  int side = 0;
  std::vector<bool> dark;  // row by row, from the top left
};

/// Throws std::runtime_error if the text is too long.
QrCode qr_code(const std::string& text);

/// Black on white, with its margin.
std::string as_svg(const QrCode& code);

}  // namespace vitrine::shell::network
