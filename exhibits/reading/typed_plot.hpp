#pragma once

#include "exhibits/reading/reading_session.hpp"

namespace vitrine::exhibits {

/// One editable plot of `session.reading.formulas`, in the plain surround. A problem's place is
/// the argument and the character.
Exhibition read_typed_plot(ReadingSession& session, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
