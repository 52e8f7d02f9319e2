#pragma once

#include "exhibits/stage/outline.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// A slim railing on a glowing kerb. Pointers pass through.
StagePiece build_railing(const Outline& outline);

}  // namespace vitrine::exhibits
