#include "shell/network/qr_code.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/core.h>
#include <qrencode.h>

namespace vitrine::shell::network {

QrCode qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> made(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
  if (!made) {
    throw std::runtime_error("the link is too long for a QR code");
  }
  QrCode code{made->width};
  for (int index = 0; index < code.side * code.side; ++index) {
    code.dark.push_back((made->data[index] & 1U) != 0);
  }
  return code;
}

std::string as_svg(const QrCode& code) {
  constexpr int margin = 4;
  std::string squares;
  for (int index = 0; index < code.side * code.side; ++index) {
    if (code.dark[index]) {
      squares +=
          fmt::format("M{} {}h1v1h-1z", margin + index % code.side, margin + index / code.side);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<path fill="#fff" d="M0 0h{0}v{0}H0z"/><path d="{1}"/></svg>)",
      code.side + 2 * margin, squares);
}

}  // namespace vitrine::shell::network
