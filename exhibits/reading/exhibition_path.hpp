#pragma once

#include <span>

#include "exhibits/reading/reading_context.hpp"

namespace vitrine::exhibits {

class ReadingSession;

/// As much of the exhibition as can be read, whatever is wrong with it: it may have no scene, and
/// an exhibit may have no blueprint. Its `sources` are all that was touched or looked for on the
/// way.
Exhibition read_what_can_be(const std::filesystem::path& path, ReadingContext context,
                            std::span<const Kind> built_in_kinds, config::Diagnostics& diagnostics);
/// The same, for a caller that has more to ask of the session.
Exhibition read_what_can_be(const std::filesystem::path& path, ReadingSession& session,
                            config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
