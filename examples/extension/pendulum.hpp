#pragma once

#include "exhibits/exhibition/kind.hpp"

/// A pendulum on a plinth, which a click on its bob starts and stops. Its key is `length`.
std::shared_ptr<const vitrine::exhibits::Blueprint> read_pendulum(
    const vitrine::config::Table& table, vitrine::exhibits::Basics& basics);
