#pragma once

#include "exhibits/reading/reading_session.hpp"

namespace vitrine::exhibits {

/// One editable plot of `session.reading.formulas`, in the plain surround. A problem's place is
/// the argument and the character.
Exhibition read_typed_plot(ReadingSession& session, config::Diagnostics& diagnostics);

/// An exhibition file that shows the same, when it is called plot.toml. The formulas must be sound.
std::string typed_plot_text(const std::vector<std::string>& formulas, Theme theme);

}  // namespace vitrine::exhibits
