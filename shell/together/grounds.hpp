#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "shell/room/ground.hpp"

namespace vitrine::exhibits {
class Typesetter;
}

namespace vitrine::shell {

/// Lays out every scene, for the authority. `settings` are the host's own. Any thread may call it.
std::vector<room::Ground> grounds_of(const exhibits::Exhibition& exhibition,
                                     const exhibits::Typesetter& typesetter,
                                     config::Settings settings);

}  // namespace vitrine::shell
