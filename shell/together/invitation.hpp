#pragma once

#include "shell/bar/faces.hpp"

namespace vitrine::shell {

/// The link as a QR code and in letters. On a screen the code is as high as the view allows.
std::unique_ptr<Board> make_invitation(const BoardStock& stock, const exhibits::Prompts& prompts,
                                       const BarKey& close, const std::string& link,
                                       std::size_t present, bool worn);

}  // namespace vitrine::shell
