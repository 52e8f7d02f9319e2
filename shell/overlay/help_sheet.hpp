#pragma once

#include <span>
#include <string>

#include "exhibits/language/prompts.hpp"
#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

struct Control {
  std::string keys;
  std::string effect;

  bool operator==(const Control&) const = default;
};

/// A card in the middle of the screen that lists the controls.
Canvas help_sheet(const exhibits::Typesetter& typesetter, const Screen& screen,
                  std::span<const Control> controls, const exhibits::Prompts& prompts);

}  // namespace vitrine::shell
