#pragma once

#include <memory>

#include "render/material.hpp"

namespace vitrine::exhibits {

enum class FrameFinish { black, white, oak, walnut, gold_leaf, carved_gilt, canvas };

/// The metres along and across the grain after which wood repeats.
inline constexpr glm::vec2 grain_repeat{0.9F, 0.07F};
/// Carving runs across a moulding from v = 0 at the picture to 1, and repeats after this many of
/// the moulding's widths.
inline constexpr float carving_repeat = 4;

/// All frames share these, and each is made when it is first asked for.
std::shared_ptr<const render::Material> frame_material(FrameFinish finish);

}  // namespace vitrine::exhibits
